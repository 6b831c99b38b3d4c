"""Records of what was said."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from anytod.dialogue.schema import Schema

if TYPE_CHECKING:
    from anytod.dialogue.program import Program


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
class Outcome:
    """What the agent made of one exchange."""

    exchange: Exchange
    recommended: tuple[str, ...]
    tracking_read: bool = True
    """False if pass 1's answer could not be parsed. The state is then that of the turn before."""
    selection_read: bool = True
    dropped: int = 0
    """How many of the oldest exchanges the model did not see."""


@dataclass(frozen=True)
class AnswerKey:
    """How to score one exchange of a corpus."""

    values: Mapping[str, tuple[str, ...]]
    """Every accepted wording of each slot that is set."""
    slots: frozenset[str]
    """The slots that are scored, set or not."""
    seen: bool = True
    """Whether the turn's task occurs in the training split."""


@dataclass(frozen=True)
class Dialogue:
    """A labelled conversation from a corpus."""

    id: str
    schema: Schema
    program: Program
    exchanges: tuple[Exchange, ...]
    keys: tuple[AnswerKey, ...]
    group: str | None = None
    """A part of the corpus that gets scores of its own, such as `single_service`."""
