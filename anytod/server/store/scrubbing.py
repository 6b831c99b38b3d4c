"""Masks secrets in rows that were written before anyone knew them for secrets."""

import uuid
from collections.abc import Sequence

from sqlalchemy import Connection, update

from anytod.bots.masking import Masker
from anytod.bots.secret_values import secrets_of
from anytod.dialogue import Reply, Schema
from anytod.server.store.entries import Entry, encoded, read_entries
from anytod.server.store.tables import settings, turns

_ROWS_SEARCHED = 100


def mask_in_earlier_rows(connection: Connection, sender: str, before: int, masker: Masker) -> None:
    """A user may type a secret some turns before the bot asks for it."""
    entries = read_entries(connection, sender, _ROWS_SEARCHED, before)
    masked = [entry.turn and masker.without_known(entry.turn) for entry in entries]
    _rewrite(connection, entries, masked, masker)


def mask_every_row(connection: Connection, sender: str, schema: Schema) -> None:
    entries = read_entries(connection, sender)
    said = [entry.turn for entry in entries]
    known = (secret for turn in filter(None, said) for secret in secrets_of(turn, schema))
    masker = Masker(schema, known)
    masked = [
        turn and masker.masked(turn, previous)
        for turn, previous in zip(said, [None, *said], strict=False)
    ]
    _rewrite(connection, entries, masked, masker)


def note_leftovers(connection: Connection) -> None:
    """Records that the files may still hold what was just removed."""
    connection.execute(
        update(settings).where(settings.c.name == "needs_compacting").values(value=uuid.uuid4().hex)
    )


def _rewrite(
    connection: Connection, entries: Sequence[Entry], masked: Sequence[Reply | None], masker: Masker
) -> None:
    for entry, turn in zip(entries, masked, strict=True):
        if turn:
            text = entry.stored if turn == entry.turn else encoded(turn)
        else:  # A damaged row can only be searched as text.
            text = masker.text(entry.stored) if isinstance(entry.stored, str) else entry.stored
        if text != entry.stored:
            connection.execute(update(turns).where(turns.c.id == entry.id).values(turn=text))
            note_leftovers(connection)
