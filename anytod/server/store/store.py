"""All of a bot's conversations: to open, list, erase and tidy."""

import contextlib
import json
import logging
import threading
import time
from collections.abc import Iterator

from sqlalchemy import Table, delete, select, tuple_, update

from anytod.dialogue import Schema
from anytod.server.errors import StoreError
from anytod.server.store import scrubbing
from anytod.server.store.carried import Sealer
from anytod.server.store.conversation import HOLD_SECONDS, Shared, StoredConversation
from anytod.server.store.database import open_database
from anytod.server.store.entries import Entry, read_entries
from anytod.server.store.tables import conversations, settings, turns

_ROWS_AT_ONCE = 1000

_log = logging.getLogger(__name__)


class Store:
    """Any thread may use it. Every method raises `StoreError` if the database fails.

    Args:
        address: The path of a SQLite file, or a PostgreSQL URL.
        schema: The bot's schema, which says what is secret.
        key: What secrets are encrypted with. The default is a new random key.
    """

    def __init__(self, address: str, schema: Schema, key: str | None = None) -> None:
        self._database, self._compacting = open_database(address), threading.Lock()
        self._shared = Shared(self._database, schema, Sealer(key))
        self._claim(schema)
        self.mask_new_secrets()

    @contextlib.contextmanager
    def conversation(self, sender: str, request: str | None = None) -> Iterator[StoredConversation]:
        """Reads a conversation for one turn. `request` identifies that turn's message."""
        conversation = StoredConversation(self._shared, sender, request)
        try:
            yield conversation
        finally:
            conversation.release()

    def entries(
        self, sender: str, count: int | None = None, before: int | None = None
    ) -> list[Entry]:
        """Returns the sender's rows, or the last `count` before an id, oldest first."""
        with self._database.transaction(writes=False) as connection:
            return read_entries(connection, sender, count, before)

    def senders(self, count: int, skip: int = 0) -> list[tuple[str, float]]:
        """Lists senders with the time of their last message, the newest first."""
        sender, updated = conversations.c.sender, conversations.c.updated
        query = select(sender, updated).order_by(updated.desc(), sender).limit(count).offset(skip)
        with self._database.transaction(writes=False) as connection:
            return [(name, at) for name, at in connection.execute(query)]

    def erase(self, sender: str) -> bool:
        """Returns whether there was anything to erase."""
        with self._database.transaction(writes=True) as connection:
            # This order waits for a turn that is being written, and then takes that one too.
            erased = sum(
                connection.execute(delete(table).where(table.c.sender == sender)).rowcount
                for table in (conversations, turns)
            )
            if erased:
                scrubbing.note_leftovers(connection)
        self.compact()
        return bool(erased)

    def erase_older_than(self, seconds: float) -> None:
        cutoff = time.time() - seconds
        self._erase_rows(turns, "time", cutoff)
        self._erase_rows(conversations, "updated", cutoff)

    def forget_secrets_older_than(self, seconds: float) -> None:
        """Drops what ended sessions carried, with its encrypted secrets."""
        is_over = conversations.c.updated < time.time() - seconds
        ended = update(conversations).where(conversations.c.carried.is_not(None), is_over)
        with self._database.transaction(writes=True) as connection:
            connection.execute(ended.values(carried=None))

    def mask_new_secrets(self) -> None:
        """Masks every stored value of a slot that was not secret the last time."""
        slots = sorted(slot.name for slot in self._shared.schema.slots if slot.secret)
        masked = json.loads(self._setting("masked_slots") or "[]")
        if not set(slots) <= set(masked):
            with self._database.transaction(writes=False) as connection:
                senders = connection.scalars(select(conversations.c.sender)).all()
            if senders:
                _log.info("Masking the secrets of %d stored conversations", len(senders))
            for sender in senders:
                StoredConversation(self._shared, sender, None).mask_all()
            self.compact()
        if slots != masked:
            self._set("masked_slots", json.dumps(slots))

    def compact(self) -> None:
        """Rids the database's files of what was erased or masked, if anything was."""
        with self._compacting:  # Those who wait here may find their work done.
            if occasion := self._setting("needs_compacting"):
                self._database.compact()
                # Something else may have been erased meanwhile.
                row = (settings.c.name == "needs_compacting") & (settings.c.value == occasion)
                with self._database.transaction(writes=True) as connection:
                    connection.execute(update(settings).where(row).values(value=""))

    def renew_holds(self) -> None:
        """Tells other workers that this one is still running its calls."""
        if held := list(self._shared.held.copy().items()):
            ours = tuple_(conversations.c.sender, conversations.c.revision).in_(held)
            renewal = {"held_until": self._database.clock + HOLD_SECONDS}
            with self._database.transaction(writes=True) as connection:
                connection.execute(update(conversations).where(ours).values(renewal))

    def check(self) -> None:
        """Only a real write shows that the store is not locked, read-only or full."""
        self._set("last_checked", repr(time.time()))

    def close(self) -> None:
        self._database.close()

    def _claim(self, schema: Schema) -> None:
        """Refuses another bot's store. A bot that was renamed still has some of its slots."""
        ours = [schema.name, *schema.slot]
        owner = json.loads(self._setting("bot") or "null")
        name, *slots = owner or ours
        if name != schema.name and slots and schema.slot.keys().isdisjoint(slots):
            cause = f"holds the conversations of the bot {name}; choose another --store"
            raise StoreError(f"{self._database.name}: {cause}")
        if owner != ours:
            self._set("bot", json.dumps(ours))

    def _erase_rows(self, table: Table, time_column: str, cutoff: float) -> None:
        """Many short transactions let turns be answered in between."""
        [key], is_old = table.primary_key, table.c[time_column] < cutoff
        some = select(key).where(is_old).limit(_ROWS_AT_ONCE)
        while True:
            with self._database.transaction(writes=True) as connection:
                if not connection.execute(delete(table).where(key.in_(some), is_old)).rowcount:
                    return
                scrubbing.note_leftovers(connection)
            time.sleep(0.01)

    def _setting(self, name: str) -> str:
        with self._database.transaction(writes=False) as connection:
            return connection.scalar(select(settings.c.value).where(settings.c.name == name)) or ""

    def _set(self, name: str, value: str) -> None:
        with self._database.transaction(writes=True) as connection:
            connection.execute(update(settings).where(settings.c.name == name).values(value=value))
