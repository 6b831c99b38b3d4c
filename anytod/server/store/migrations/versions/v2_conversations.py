"""Adds what several workers, retried messages, sessions and retention need."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text, false, text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column(
        "turns", Column("starts_session", Boolean, nullable=False, server_default=false())
    )
    op.add_column("turns", Column("request", Text))
    op.create_index("turns_by_request", "turns", ["sender", "request"], unique=True)
    op.create_index("turns_by_time", "turns", ["time"])
    op.create_table(
        "conversations",
        Column("sender", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False),
        Column("updated", Double, nullable=False),
        Column("length", Integer, nullable=False),
        Column("held_until", Double),
        Column("carried", Text),
    )
    op.create_index("conversations_by_time", "conversations", ["updated"])
    live = text("carried IS NOT NULL")
    op.create_index(
        "live_conversations", "conversations", ["updated"], sqlite_where=live, postgresql_where=live
    )
    op.execute(
        """
        INSERT INTO conversations (sender, revision, updated, length)
        SELECT sender, 0, updated,
            (SELECT count(*) FROM turns WHERE sender = senders.sender AND id > last_restart)
        FROM (
            SELECT sender, max(time) AS updated,
                max(CASE WHEN turn IS NULL THEN id ELSE 0 END) AS last_restart
            FROM turns GROUP BY sender
        ) AS senders
        """
    )
    settings = op.create_table(
        "settings", Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
    )
    names = ("bot", "masked_slots", "needs_compacting", "last_checked")
    op.bulk_insert(settings, [{"name": name, "value": ""} for name in names])
