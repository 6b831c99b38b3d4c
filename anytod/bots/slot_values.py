"""Parses a conversation's slots, each as of the time when it was said."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from anytod.dialogue import DONTCARE, Schema, Slot, types

State = Mapping[str, str]


@dataclass(frozen=True)
class SlotValues:
    schema: Schema
    said_at: Mapping[str, str]
    """When each date or time of earlier turns was said. Any other counts from `now`."""
    now: datetime

    def parsed(self, state: State) -> dict[str, Any]:
        """Raises `Refusal` for words that do not fit their slot."""
        return {
            name: self._value(self.schema.slot[name], words)
            for name, words in state.items()
            if name in self.schema.slot
        }

    def fits(self, name: str, words: str) -> bool:
        try:
            self.parsed({name: words})
        except types.Refusal:
            return False
        return True

    def renewed(self, heard: State) -> "SlotValues":
        """Makes the values that were just said again count from now."""
        again = set(self._keys(heard))
        return replace(self, said_at={k: at for k, at in self.said_at.items() if k not in again})

    def to_keep(self, states: Iterable[State]) -> dict[str, str]:
        """The `said_at` for the next turn."""
        keys = (key for state in states for key in self._keys(state))
        return {key: self.said_at.get(key, self.now.isoformat()) for key in keys}

    def _value(self, slot: Slot, words: str) -> Any:
        if words == DONTCARE:
            return words
        items = [types.parse_item(slot, item, self._when(slot, item)) for item in slot.items(words)]
        return items if slot.many else items[0]

    def _when(self, slot: Slot, item: str) -> datetime:
        said_at = self.said_at.get(_key(slot, item))
        return datetime.fromisoformat(said_at) if said_at else self.now

    def _keys(self, state: State) -> Iterator[str]:
        for name, words in state.items():
            if (slot := self.schema.slot[name]).type in ("date", "time"):
                yield from (_key(slot, item) for item in slot.items(words))


def _key(slot: Slot, item: str) -> str:
    return slot.name if slot.secret else f"{slot.name}={item}"
