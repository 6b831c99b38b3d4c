"""What was said in a conversation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Exchange:
    """One user turn and the system's answer to it. A conversation is a sequence of these."""

    utterance: str
    state: Mapping[str, str] = field(default_factory=dict)
    """Every slot that is set after the utterance."""
    user_actions: tuple[str, ...] = ()
    system_actions: tuple[str, ...] = ()
    reply: str = ""
    results: Mapping[str, Any] = field(default_factory=dict)
    """What the back end returned for this reply."""
    aside: bool = False
    """Whether it is about another task than the schema's, so that only its words matter."""


BackEnd = Callable[[Mapping[str, str]], Mapping[str, Any]]
"""A function that looks a state up, and returns fields for the reply's templates."""
