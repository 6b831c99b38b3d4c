"""The script that Alembic runs to migrate."""

from alembic import context

from anytod.server.store.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
