"""The tables as they are today. `migrations/` creates them."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, MetaData, Table, Text

VERSION = 2
VERSION_TABLE = "anytod_version"

_metadata = MetaData()

turns = Table(
    "turns",
    _metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("sender", Text),
    Column("time", Double),
    # A `Reply` as JSON with its secrets masked, or NULL where the sender started afresh.
    Column("turn", Text),
    # True for `/session_start`, and for a turn that came after the idle time.
    Column("starts_session", Boolean),
    # A hash of the message's Idempotency-Key.
    Column("request", Text),
)

conversations = Table(
    "conversations",
    _metadata,
    Column("sender", Text, primary_key=True),
    # Each write replaces this random number, and only if it is still the one that was read.
    Column("revision", BigInteger),
    Column("updated", Double),
    # How many of the sender's last rows are turns of the current session.
    Column("length", Integer),
    # Set while the last turn's calls run. Once it has passed, their worker is taken for dead.
    Column("held_until", Double),
    # What the next turn needs besides the last few rows; see `carried.py`.
    Column("carried", Text),
)

settings = Table(
    "settings", _metadata, Column("name", Text, primary_key=True), Column("value", Text)
)
