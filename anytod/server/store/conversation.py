"""One sender's conversation, as a worker has read it and goes on to write it.

Workers take no lock to read. A write succeeds only if nobody else has written since the read, and
a turn is written before its first call runs. So a worker that loses a race has run no call.
"""

import contextlib
import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import (
    BigInteger,
    Connection,
    Double,
    Integer,
    bindparam,
    cast,
    delete,
    exc,
    insert,
    select,
    update,
)

from anytod.bots.masking import DATA_MASK, Masker
from anytod.bots.past import Lazy, Summary
from anytod.dialogue import Reply, Schema
from anytod.server.errors import OvertakenError
from anytod.server.store import scrubbing
from anytod.server.store.carried import Carried, Sealer, without_masks
from anytod.server.store.database import Database
from anytod.server.store.entries import decoded, encoded, entry_of_request, read_entries
from anytod.server.store.history import READ_AT_ONCE, History
from anytod.server.store.tables import conversations, turns

HOLD_SECONDS = 5
"""How long a worker that gives no sign of life keeps a conversation."""

# SQLite lets any column hold anything, and a damaged row must not lock its sender out.
_REVISION = cast(conversations.c.revision, BigInteger)
_OF_SENDER = select(
    _REVISION,
    cast(conversations.c.length, Integer),
    cast(conversations.c.updated, Double),
    cast(conversations.c.held_until, Double),
    conversations.c.carried,
).where(conversations.c.sender == bindparam("sender"))
_IF_UNCHANGED = update(conversations).where(
    conversations.c.sender == bindparam("of_sender"), bindparam("read") == _REVISION
)


@dataclass(frozen=True)
class Shared:
    """What all of a worker's conversations have in common."""

    database: Database
    schema: Schema
    sealer: Sealer
    held: dict[str, int] = field(default_factory=dict)
    """The revision of each conversation in which this worker is running calls."""

    @property
    def has_secrets(self) -> bool:
        return any(slot.secret for slot in self.schema.slots)


class StoredConversation:
    """Each method that writes raises `OvertakenError` if another worker has written first.

    Attributes:
        past: The turns of the current session. Only the last one has its secrets.
        last: The sender's last row.
        updated: When the conversation was last written.
        answered: The row of the `request`, if that has come before.
        is_held: Whether another worker is running the last turn's calls.
        was_cut_off: Whether the last turn's worker died in its calls, so it was never answered.
        saved_id: The row that `save` has written.
    """

    def __init__(self, shared: Shared, sender: str, request: str | None) -> None:
        self._shared, self.sender, self._request = shared, sender, request
        database = shared.database
        with database.transaction(writes=False) as connection:
            row = connection.execute(_OF_SENDER, {"sender": sender}).one_or_none()
            newest = read_entries(connection, sender, READ_AT_ONCE)
            self.answered = entry_of_request(connection, sender, request) if request else None
            revision, length, updated, held_until, carried = row or (None, 0, 0.0, None, None)
            left = held_until and held_until - connection.scalar(select(database.clock))
        self.is_held = bool(left and 0 < left < 2 * HOLD_SECONDS)
        self.was_cut_off = bool(held_until) and not self.is_held
        self.last, self.updated = newest[-1] if newest else None, float(updated)
        self.saved_id: int | None = None
        self._revision: int | None = revision
        self._resume(History(database, sender, length, newest), length, carried)

    def _resume(self, history: History, length: int, stored: str | None) -> None:
        shared = self._shared
        carried = shared.sealer.read(stored) if stored else None
        self.past: Sequence[Reply] = ()
        self.summary = carried.summary if carried else Summary()
        # After a damaged turn, an older one could bring an answered confirmation back.
        if length < 1 or not (self.last and (last := self.last.turn)):
            return self.start_afresh()
        is_masked = shared.has_secrets or bool(stored and not carried)
        if not carried:
            self.summary = self.summary.after(Lazy(length, history.turn_at), shared.schema)
        if carried and carried.last_turn:
            last = decoded(carried.last_turn)
        elif is_masked:
            if DATA_MASK in repr((last.memory, self.summary.results)):
                return self.start_afresh()  # The program cannot do without what it has kept.
            last = without_masks(last)
        self.past = Lazy(length, lambda at: last if at == length - 1 else history.turn_at(at))

    def start_afresh(self) -> None:
        """The next turn opens a new session. Secrets are still masked if they are typed again."""
        self.past, self.summary = (), Summary(secrets=self.summary.secrets)

    def save(self, turn: Reply, *, hold: bool = False) -> None:
        """Writes the next turn, with its secrets masked.

        With `hold`, other workers wait until a second `save` replaces the turn.
        """
        schema, summary = self._shared.schema, self.summary.after([turn], self._shared.schema)
        masker = Masker(schema, summary.secrets)
        # The answer to a secret's question may come after the session has ended.
        previous = self.past[-1] if self.past else self.last.turn if self.last else None
        shown = masker.masked(_rounded(turn), previous)
        carried = Carried(summary, encoded(turn) if self._shared.has_secrets else None)
        with self._writing(len(self.past) + 1, carried, hold) as connection:
            if self.saved_id is None:
                is_after_a_pause = bool(self.last and not self.last.is_restart and not self.past)
                saved_id = self._append(connection, encoded(shown), is_after_a_pause)
            else:
                saved_id = self.saved_id
                row = update(turns).where(turns.c.id == saved_id)
                connection.execute(row.values(turn=encoded(shown)))
            if not set(summary.secrets) <= set(self.summary.secrets):
                scrubbing.mask_in_earlier_rows(connection, self.sender, saved_id, masker)
        self.saved_id = saved_id

    def restart(self, *, as_session: bool) -> None:
        self.start_afresh()
        with self._writing(0, Carried(self.summary)) as connection:
            self.saved_id = self._append(connection, None, as_session)

    def undo(self) -> None:
        """Forgets the last turn of the session."""
        assert self.last
        kept = Summary().after(self.past[:-1], self._shared.schema)
        carried = Carried(replace(kept, secrets=self.summary.secrets))
        with self._writing(len(self.past) - 1, carried) as connection:
            connection.execute(delete(turns).where(turns.c.id == self.last.id))

    def settle(self) -> None:
        """Makes a turn that was cut off final, in case its worker was only frozen."""
        with self._writing(len(self.past), self._carried()):
            pass

    def mask_all(self) -> None:
        """Masks the rows that were written before a slot became secret."""
        shared = self._shared
        known = self.summary.after(self.past, shared.schema).secrets
        self.summary = replace(self.summary, secrets=known)
        carried = shared.sealer.written(self._carried(), has_secrets=True)
        given = {"of_sender": self.sender, "read": self._revision, "carried": carried}
        with shared.database.transaction(writes=True) as connection:
            connection.execute(_IF_UNCHANGED, given)
            scrubbing.mask_every_row(connection, self.sender, shared.schema)

    def release(self) -> None:
        """Stops renewing the hold. It then lapses, unless the turn has been saved for good."""
        self._shared.held.pop(self.sender, None)

    def _carried(self) -> Carried:
        has_secrets = self.past and self._shared.has_secrets
        return Carried(self.summary, encoded(self.past[-1]) if has_secrets else None)

    @contextlib.contextmanager
    def _writing(self, length: int, carried: Carried, hold: bool = False) -> Iterator[Connection]:
        shared, revision = self._shared, secrets.randbits(62)
        values: dict[str, Any] = {
            "revision": revision,
            "updated": _now(),
            "length": length,
            "held_until": None,
            "carried": shared.sealer.written(carried, has_secrets=shared.has_secrets),
        }
        with shared.database.transaction(writes=True) as connection:
            if hold:
                values["held_until"] = connection.scalar(
                    select(shared.database.clock + HOLD_SECONDS)
                )
            if not self._claim(connection, values):
                raise OvertakenError
            yield connection
        self._revision = revision
        if hold:
            shared.held[self.sender] = revision

    def _claim(self, connection: Connection, values: dict[str, Any]) -> bool:
        if self._revision is not None:
            given = {"of_sender": self.sender, "read": self._revision, **values}
            return connection.execute(_IF_UNCHANGED, given).rowcount == 1
        try:
            connection.execute(insert(conversations), {"sender": self.sender, **values})
        except exc.IntegrityError:
            return False
        return True

    def _append(self, connection: Connection, turn: str | None, starts_session: bool) -> int:
        values = {"sender": self.sender, "time": _now(), "request": self._request}
        values |= {"turn": turn, "starts_session": starts_session}
        key = connection.execute(insert(turns), values).inserted_primary_key
        assert key
        return int(key[0])


def _now() -> float:
    return int(1000 * time.time()) / 1000


def _rounded(turn: Reply) -> Reply:
    """Nobody needs sixteen digits of a probability."""
    return replace(
        turn,
        probabilities={name: round(share, 3) for name, share in turn.probabilities.items()},
        doubted={name: round(share, 3) for name, share in turn.doubted.items()},
    )
