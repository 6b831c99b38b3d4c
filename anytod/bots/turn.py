"""What a designer's functions are given, and what comes of a turn."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from anytod import dialogue


@dataclass(frozen=True)
class Turn(dialogue.Turn):
    """The conversation at the moment when the bot must answer. Changes to `state` are kept."""

    failed: Mapping[str, str] = field(default_factory=dict)
    """The actions whose call failed on the previous turn, each with its message."""
    rejections: list[str] = field(default_factory=list, repr=False)

    def clear(self, *slots: str) -> None:
        """Unsets the slots, or all of them if none is named."""
        for slot in slots or list(self.state):
            self.state.pop(slot, None)

    def reject(self, slot: str, message: str) -> None:
        """Unsets the slot, and tells the user why."""
        self.clear(slot)
        self.rejections.append(str(message))


@dataclass(frozen=True)
class Reply:
    """One turn: what the user said, what the bot made of it, and its answer."""

    utterance: str
    text: str
    state: dict[str, str]
    """At the end of the turn, after whatever the program cleared."""
    user_actions: tuple[str, ...] = ()
    recommended: tuple[str, ...] = ()
    selected: tuple[str, ...] = ()
    heard: dict[str, str] = field(default_factory=dict)
    """The values that the model took from this turn."""
    probabilities: dict[str, float] = field(default_factory=dict)
    """The model's, for each user action."""
    off_topic: bool = False
    results: dict[str, dict[str, Any]] = field(default_factory=dict)
    """What this turn's calls returned, by function."""
    rejections: tuple[str, ...] = ()
    failed: dict[str, str] = field(default_factory=dict)
    error: str | None = None
    """The traceback, if the designer's code went wrong."""
    seconds: float = 0.0
    doubted: dict[str, float] = field(default_factory=dict)
    """The user actions that the model suspected and that were dropped, with their probabilities."""
    truncated: bool = False
    """Whether the model saw only part of the message, or of the conversation that it reads."""

    def __str__(self) -> str:
        return self.text

    def as_exchange(self) -> dialogue.Exchange:
        return dialogue.Exchange(
            self.utterance,
            dict(self.state),
            self.user_actions,
            self.selected,
            self.text,
            copy.deepcopy(flattened(self.results)),
        )


def flattened(results: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    """Every function's fields, beside its whole dict under its own name."""
    return {**results, **{name: value for one in results.values() for name, value in one.items()}}
