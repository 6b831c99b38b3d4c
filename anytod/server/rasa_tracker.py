"""A conversation in the shape of Rasa's tracker."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from anytod.server.store import Entry


class RasaTracker(BaseModel):
    sender_id: str
    slots: dict[str, str]
    events: list[dict[str, Any]]

    @classmethod
    def of(cls, sender: str, entries: list[Entry]) -> "RasaTracker":
        _, last_turn = entries[-1] if entries else (None, None)
        slots = last_turn.state if last_turn else {}
        return cls(sender_id=sender, slots=slots, events=list(_events(entries)))


def _events(entries: list[Entry]) -> Iterator[dict[str, Any]]:
    before: dict[str, str] = {}
    for timestamp, turn in entries:
        if not turn:
            before = {}
            yield {"event": "restart", "timestamp": timestamp}
            continue
        changed = [slot for slot in before | turn.state if before.get(slot) != turn.state.get(slot)]
        events: tuple[dict[str, Any], ...] = (
            {"event": "user", "text": turn.utterance},
            *({"event": "slot", "name": slot, "value": turn.state.get(slot)} for slot in changed),
            *({"event": "action", "name": action} for action in turn.selected),
            {"event": "bot", "text": turn.text},
        )
        yield from ({**event, "timestamp": timestamp} for event in events)
        before = turn.state
