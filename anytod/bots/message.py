"""A user's message, with all that a bot knows when it arrives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from anytod.bots.past import Summary
from anytod.bots.runner import Runner
from anytod.dialogue import Reply, Schema

ANONYMOUS = "default"


@dataclass(frozen=True)
class Message:
    past: Sequence[Reply]
    """The conversation's turns so far."""
    text: str
    sender: str = ANONYMOUS
    metadata: Mapping[str, Any] = field(default_factory=dict)
    now: datetime = field(default_factory=datetime.now)
    runner: Runner = field(default_factory=Runner)
    stored_summary: Summary | None = None
    """The summary of `past`, if the caller has kept one."""
    is_early: bool = False
    """Whether it was sent before the last reply was, so that it cannot be an answer to it."""

    @property
    def last(self) -> Reply:
        """The turn before this message, which is empty at the start of a conversation."""
        return self.past[-1] if self.past else Reply("", "", {})

    def summary(self, schema: Schema) -> Summary:
        return self.stored_summary or Summary().after(self.past, schema)


def well_formed(text: str) -> str:
    """A widget that cuts text can send half an emoji, which UTF-8 cannot hold."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
