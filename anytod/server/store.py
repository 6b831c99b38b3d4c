"""Conversations in SQLite."""

import contextlib
import dataclasses
import json
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

import pydantic

from anytod.dialogue import Reply
from anytod.errors import InputError

VERSION = 1

_APPLICATION_ID = int.from_bytes(b"ATOD")
_CREATE = f"""
BEGIN;
CREATE TABLE turns (
    id INTEGER PRIMARY KEY,
    sender TEXT NOT NULL,
    time REAL NOT NULL,
    turn TEXT  -- JSON, or NULL where the sender restarted the conversation
);
CREATE INDEX turns_by_sender ON turns (sender, id);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_LAST_RESTART = "SELECT coalesce(max(id), 0) FROM turns WHERE sender = :sender AND turn IS NULL"
_REPLY = pydantic.TypeAdapter(Reply)

Entry = tuple[float, Reply | None]
"""A timestamp and a turn. The turn is None where the sender restarted the conversation."""


class Store:
    """Keeps every sender's turns in one SQLite file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._connection() as db:
            if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                db.executescript(_CREATE)
            if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise InputError(f"{path}: another program's database; choose another --store")
            if (version := db.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
                raise InputError(f"{path}: store version {version} needs a newer anytod")

    def entries(self, sender: str) -> list[Entry]:
        return self._select(sender, "0")

    def turns(self, sender: str) -> list[Reply]:
        """Returns the turns since the sender last restarted the conversation."""
        return [turn for _, turn in self._select(sender, _LAST_RESTART) if turn]

    def _select(self, sender: str, after: str) -> list[Entry]:
        query = (
            f"SELECT time, turn FROM turns WHERE sender = :sender AND id > ({after}) ORDER BY id"
        )
        with self._connection() as db:
            rows = db.execute(query, {"sender": sender}).fetchall()
        return [(at, turn and _REPLY.validate_python(json.loads(turn))) for at, turn in rows]

    def append(self, sender: str, turn: Reply | None) -> None:
        """Adds a turn, or a restart if `turn` is None. The row is on disk when this returns."""
        # Dates and amounts become text. A bot parses them again from the state.
        row = sender, time.time(), turn and json.dumps(dataclasses.asdict(turn), default=str)
        with self._connection() as db:
            db.execute("INSERT INTO turns (sender, time, turn) VALUES (?, ?, ?)", row)

    @contextlib.contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with contextlib.closing(sqlite3.connect(self._path)) as db, db:
                yield db
        except sqlite3.Error as error:
            raise StoreError(f"{self._path}: {error}") from error


class StoreError(InputError):
    """The store cannot be read or written."""
