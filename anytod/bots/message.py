"""A user's message, with all that a bot knows when it arrives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from anytod.dialogue import Reply

ANONYMOUS = "default"


@dataclass(frozen=True)
class Message:
    past: Sequence[Reply]
    """The conversation's turns so far."""
    text: str
    sender: str = ANONYMOUS
    metadata: Mapping[str, Any] = field(default_factory=dict)
    now: datetime = field(default_factory=datetime.now)

    @property
    def last(self) -> Reply:
        """The turn before this message, which is empty at the start of a conversation."""
        return self.past[-1] if self.past else Reply("", "", {})
