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
        last_turn = entries[-1].turn if entries else None
        slots = last_turn.state if last_turn else {}
        return cls(sender_id=sender, slots=slots, events=list(_events(entries)))


def _events(entries: list[Entry]) -> Iterator[dict[str, Any]]:
    before: dict[str, str] = {}
    for entry in entries:
        if entry.is_restart or entry.starts_session:
            before = {}
            kind = "session_started" if entry.starts_session else "restart"
            yield {"event": kind, "timestamp": entry.time}
        if not (turn := entry.turn):
            continue
        changed = [slot for slot in before | turn.state if before.get(slot) != turn.state.get(slot)]
        events: tuple[dict[str, Any], ...] = (
            {"event": "user", "text": turn.utterance},
            *({"event": "slot", "name": slot, "value": turn.state.get(slot)} for slot in changed),
            *({"event": "action", "name": action} for action in turn.selected),
            {"event": "bot", "text": turn.text},
        )
        yield from ({**event, "timestamp": entry.time} for event in events)
        before = turn.state
