"""Reads a session's turns from the newest backwards, and only as far as they are wanted."""

from anytod.dialogue import Reply
from anytod.server.store.database import Database
from anytod.server.store.entries import Entry, read_entries

READ_AT_ONCE = 17
"""Enough rows for the turns that a tracker sees."""


class History:
    def __init__(self, database: Database, sender: str, length: int, newest: list[Entry]) -> None:
        self._database, self._sender, self._length = database, sender, length
        self._entries, self._has_all = newest, not newest

    def turn_at(self, place: int) -> Reply:
        """A turn that is damaged, or that retention has erased, is an empty one."""
        back = self._length - place
        if back > len(self._entries) and not self._has_all:
            # Doubling keeps a walk through the whole history to a few queries.
            count = max(back - len(self._entries), len(self._entries))
            with self._database.transaction(writes=False) as connection:
                older = read_entries(connection, self._sender, count, before=self._entries[0].id)
            self._entries, self._has_all = older + self._entries, len(older) < count
        turn = self._entries[-back].turn if back <= len(self._entries) else None
        return turn or Reply("", "", {})
