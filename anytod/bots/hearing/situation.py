"""What the checks know about a message, and what they make of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from anytod.agent import Tracked
from anytod.bots.asked_slots import slots_asked_for
from anytod.bots.hearing.in_play import narrowed, slots_in_play
from anytod.bots.message import Message
from anytod.dialogue import Schema, Slot, inform

_TURNS_SEARCHED = 16


@dataclass(frozen=True)
class Situation:
    """A message, with the question that it answers."""

    schema: Schema
    """Only the slots that are in play are tracked."""
    text: str
    now: datetime
    before: Mapping[str, str] = field(default_factory=dict)
    question: str = ""
    """The bot's last reply."""
    asked: Slot | None = None
    """The slot that the last reply asked for."""
    newest_first: Sequence[str] = ()
    """The slots that are set, by when the user gave them."""

    @classmethod
    def of(cls, message: Message, schema: Schema) -> "Situation":
        last, asked = message.last, slots_asked_for(message.last, schema)
        schema = narrowed(schema, slots_in_play(schema, last.goals).union(asked))
        given = [slot for turn in message.past[-_TURNS_SEARCHED:] for slot in turn.heard]
        return cls(
            schema,
            message.text,
            message.now,
            last.state,
            last.text,
            schema.slot[asked[0]] if len(asked) == 1 else None,
            [slot for slot in dict.fromkeys(reversed(given)) if slot in last.state],
        )

    def has_action(self, name: str) -> bool:
        return any(action.name == name for action in self.schema.user_actions)


@dataclass
class Reading:
    """What a message seems to say. Each check corrects it in place."""

    changes: dict[str, str | None] = field(default_factory=dict)
    """The values that the message gives, and None for a slot that it clears."""
    actions: list[str] = field(default_factory=list)
    """The user actions, besides those that inform."""
    probabilities: Mapping[str, float] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)
    """The slots for which the user gave something unusable, each with a hint or an empty text."""

    @classmethod
    def of(cls, tracked: Tracked, schema: Schema, before: Mapping[str, str]) -> "Reading":
        """`before` is the state that the tracker was shown."""
        changes = {
            slot.name: tracked.state.get(slot.name)
            for slot in schema.tracked_slots
            if tracked.state.get(slot.name) != before.get(slot.name)
            or (slot.name in before and inform(slot.name) in tracked.user_actions)
        }
        known = {action.name for action in schema.user_actions}
        actions = [action for action in dict.fromkeys(tracked.user_actions) if action in known]
        return cls(changes, actions, tracked.probabilities)

    @property
    def values(self) -> dict[str, str]:
        return {slot: value for slot, value in self.changes.items() if value is not None}

    def sureness(self, action: str) -> float:
        """A tracker that gives no probabilities is taken at its word."""
        return self.probabilities.get(action, 1.0)

    def drop_actions(self, *unwanted: str) -> None:
        self.actions = [action for action in self.actions if action not in unwanted]

    def keep_actions(self, *wanted: str) -> None:
        self.actions = [action for action in self.actions if action in wanted]
