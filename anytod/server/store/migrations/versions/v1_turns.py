"""One table of turns. A store of version 1 has it already, with no record of Alembic's."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "turns",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("sender", Text, nullable=False),
        Column("time", Double, nullable=False),
        Column("turn", Text),
        if_not_exists=True,
    )
    op.create_index("turns_by_sender", "turns", ["sender", "id"], if_not_exists=True)
