"""Where a bot's conversation stands between two turns, besides its state."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class OpenGoal:
    """A goal that the user has asked for, and that is not finished."""

    name: str
    held: dict[str, str] = field(default_factory=dict)
    """Its values for the slots that a goal ahead of it is using."""
    interrupted: bool = False


@dataclass(frozen=True)
class LeadUp:
    """Calls that succeeded on the way to one that failed. A retry must not repeat them."""

    actions: tuple[str, ...] = ()
    states: tuple[dict[str, str], ...] = ()
    """The states before and after them. With any other, the user is asking for something new."""


@dataclass(frozen=True)
class Progress:
    """It is stored with each turn, so it holds only JSON values."""

    goals: tuple[OpenGoal, ...] = ()
    """The current goal comes first."""
    undecided: tuple[str, ...] = ()
    """The goals that the reply asked the user to choose between."""
    confirming: str | None = None
    """The system action for which the reply asked a yes."""
    confirming_after: tuple[str, ...] = ()
    """The user actions that first led to that question."""
    confirming_after_system: tuple[str, ...] = ()
    """The system actions that those answered, if the question offers to repeat a call."""
    done_before_confirming: tuple[str, ...] = ()
    """The system actions that led up to that question, and that a yes must not repeat."""
    settled: tuple[str, ...] = ()
    """The actions outside goals that got a yes or a no, and that nothing has asked for since."""
    failed_with: dict[str, dict[str, str]] = field(default_factory=dict)
    """The actions whose call has failed and not succeeded since, each with its state then."""
    unknown: tuple[str, ...] = ()
    """Those of them that were cut off, and so may have had their effect."""
    lead_ups: dict[str, LeadUp] = field(default_factory=dict)
    """For each action whose call has failed and not succeeded since, the calls before it."""
    said_at: dict[str, str] = field(default_factory=dict)
    """When each date or time was said, so that "tomorrow" stays the same day after midnight."""
