"""The rows of a sender's conversation, and the JSON of a turn."""

import dataclasses
import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pydantic
from sqlalchemy import Connection, bindparam, select

from anytod.bots.message import well_formed
from anytod.dialogue import Reply
from anytod.server.store.tables import turns

_REPLY = pydantic.TypeAdapter(Reply)
_ALL = 1 << 62

_OF_SENDER = select(turns.c.id, turns.c.time, turns.c.turn, turns.c.starts_session).where(
    turns.c.sender == bindparam("sender")
)
_NEWEST = (
    _OF_SENDER.where(turns.c.id < bindparam("before"))
    .order_by(turns.c.id.desc())
    .limit(bindparam("count", type_=turns.c.id.type))
)
_OF_REQUEST = _OF_SENDER.where(turns.c.request == bindparam("request"))

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    """A turn, or a point at which the sender started afresh."""

    id: int
    time: float
    stored: str | None
    starts_session: bool

    @property
    def is_restart(self) -> bool:
        return self.stored is None

    @cached_property
    def turn(self) -> Reply | None:
        """None for a restart, and for a damaged row."""
        if self.stored is None:
            return None
        try:
            return decoded(self.stored)
        except (ValueError, TypeError, RecursionError):
            _log.warning("Row %d of the store's turns is damaged, and is left out", self.id)
            return None


def read_entries(
    connection: Connection, sender: str, count: int | None = None, before: int | None = None
) -> list[Entry]:
    """Returns the last `count` rows before the one with this id, oldest first."""
    given = {"sender": sender, "count": count or _ALL, "before": before or _ALL}
    return _entries(connection.execute(_NEWEST, given))[::-1]


def entry_of_request(connection: Connection, sender: str, request: str) -> Entry | None:
    rows = connection.execute(_OF_REQUEST, {"sender": sender, "request": request})
    return next(iter(_entries(rows)), None)


def _entries(rows: Iterable[Any]) -> list[Entry]:
    # SQLite lets any column hold text.
    return [
        Entry(number, time if isinstance(time, float) else 0.0, turn, bool(starts_session))
        for number, time, turn, starts_session in rows
    ]


def encoded(turn: Reply) -> str:
    """Dates and amounts become text. A bot parses them again from the state."""
    return json.dumps(dataclasses.asdict(turn), default=str)


def decoded(text: str) -> Reply:
    if "\\ud" in text:  # Half an emoji, from a program or from version 1, could not be served.
        text = well_formed(json.dumps(json.loads(text), ensure_ascii=False))
    return _REPLY.validate_python(json.loads(text))
