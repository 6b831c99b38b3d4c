"""Records of what was said."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Exchange:
    """One user turn and the system's answer to it."""

    utterance: str
    state: Mapping[str, str] = field(default_factory=dict)
    """Every slot that is set after the utterance."""
    user_actions: tuple[str, ...] = ()
    system_actions: tuple[str, ...] = ()
    reply: str = ""
    results: Mapping[str, Any] = field(default_factory=dict)
    """What the back end returned for this reply."""


@dataclass(frozen=True)
class Call:
    """The text of one pass of the model."""

    input: tuple[str, ...]
    prefix: str
    answer: str | None


@dataclass(frozen=True)
class Outcome:
    """What the agent made of one exchange."""

    exchange: Exchange
    recommended: tuple[str, ...]
    tracking_read: bool = True
    """False if pass 1's answer could not be parsed. The state is then that of the turn before."""
    selection_read: bool = True
    truncated: bool = False
    """Whether the model saw less than the whole conversation."""
    calls: tuple[Call, ...] = ()
    probabilities: Mapping[str, float] = field(default_factory=dict)
    """Of the user actions."""
    doubted: Mapping[str, float] = field(default_factory=dict)
    """The user actions that the model suspected and that were dropped, with their probabilities."""
    attended: tuple[str, float] | None = None
    """The node of a graph that SAM attended to most, and its share."""

    @property
    def readable(self) -> bool:
        return self.tracking_read and self.selection_read


BackEnd = Callable[[Mapping[str, str]], Mapping[str, Any]]
"""Looks a state up, and returns fields for the reply's templates."""
