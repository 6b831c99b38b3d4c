"""Transactions on SQLite or PostgreSQL. All that differs between the two is here."""

import contextlib
import math
import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

import sqlalchemy
from sqlalchemy import ColumnElement, Connection, Double, Engine, exc, literal_column

from anytod.errors import InputError, first_line
from anytod.files import home_expanded
from anytod.server.errors import StoreError
from anytod.server.store import tables

WAIT_SECONDS = 5
"""How long a transaction waits for a lock or a connection."""

_APPLICATION_ID = int.from_bytes(b"ATOD")


def open_database(address: str) -> "Database":
    scheme, is_url, _ = address.partition("://")
    if not is_url:
        return _Sqlite(home_expanded(address))
    if scheme.lower() not in ("postgresql", "postgres"):
        raise InputError(f"--store takes a file or a postgresql:// URL, and no {scheme}:// URL")
    return _Postgres(address)


class Database(ABC):
    """Creates or migrates its tables when it is first used, and looks again after any fault."""

    clock: ClassVar[ColumnElement[float]]
    """The database's time in seconds, on which all workers agree."""

    def __init__(self, name: str, engine: Engine) -> None:
        self.name, self._engine, self._is_set_up = name, engine, False

    @contextlib.contextmanager
    def transaction(self, *, writes: bool) -> Iterator[Connection]:
        """One that only reads sees a single moment of the database."""
        with self._connection() as connection:
            if not self._is_set_up:
                self._set_up(connection)
            with connection.begin():
                self._begin(connection, writes)
                yield connection

    def compact(self) -> None:
        """Rids the files of what has been deleted, as far as the engine can."""
        with self._connection() as connection:
            self._vacuum(connection)

    def close(self) -> None:
        self._engine.dispose()

    @contextlib.contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except exc.SQLAlchemyError as error:
            self._is_set_up = False
            if isinstance(error, exc.DBAPIError):
                self._engine.dispose()  # After a failover, old connections lead to a standby.
            # Only the driver's first line is sure to quote no row.
            raise StoreError(f"{self.name}: {first_line(getattr(error, 'orig', error))}") from error

    def _set_up(self, connection: Connection) -> None:
        with connection.begin():
            version = self._checked_version(connection)
        if version < tables.VERSION:
            from anytod.server.store.migrations import upgrade  # Alembic is slow to import.

            with connection.begin(), self._migrating(connection):
                self._checked_version(connection)  # Another worker may have been first.
                upgrade(connection)
        self._is_set_up = True

    def _checked_version(self, connection: Connection) -> int:
        if (version := self._version(connection)) is None:
            raise StoreError(f"{self.name}: another program's database; choose another --store")
        if version > tables.VERSION:
            raise StoreError(f"{self.name}: store version {version} needs a newer anytod")
        return version

    @abstractmethod
    def _version(self, connection: Connection) -> int | None:
        """0 if the database is empty, and None if it is not ours."""

    @abstractmethod
    def _begin(self, connection: Connection, writes: bool) -> None: ...

    @abstractmethod
    def _migrating(self, connection: Connection) -> contextlib.AbstractContextManager[None]:
        """Keeps other workers out until the transaction ends."""

    @abstractmethod
    def _vacuum(self, connection: Connection) -> None: ...


class _Sqlite(Database):
    clock = literal_column("(julianday('now') - 2440587.5) * 86400", Double)

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        # SQLite's own lock makes its waiters sleep and poll, which wastes most of their time.
        self._one_at_a_time = threading.Lock()
        self._vacuumed_until = -math.inf  # Waiting for our own vacuum does not count.
        # With no pool, each transaction finds the file that is at the path now.
        engine = sqlalchemy.create_engine(
            "sqlite://", creator=self._connect, poolclass=sqlalchemy.NullPool, hide_parameters=True
        )
        super().__init__(str(path), engine)

    def _connect(self) -> sqlite3.Connection:
        try:
            if not self._path.exists():
                self._path.touch(0o600)
            self._is_set_up &= self._path.stat().st_size > 0
        except OSError as error:
            raise StoreError(f"{self.name}: {error.strerror}") from error
        connection = sqlite3.connect(self._path, WAIT_SECONDS, isolation_level=None)
        connection.text_factory = lambda text: text.decode(errors="replace")  # For damaged rows.
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    @contextlib.contextmanager
    def _connection(self) -> Iterator[Connection]:
        while not self._one_at_a_time.acquire(timeout=WAIT_SECONDS):
            if time.monotonic() > self._vacuumed_until + WAIT_SECONDS:
                raise StoreError(f"{self.name}: database is busy")
        try:
            with super()._connection() as connection:
                yield connection
        finally:
            self._one_at_a_time.release()

    def _version(self, connection: Connection) -> int | None:
        row = connection.exec_driver_sql(
            "SELECT (SELECT count(*) FROM sqlite_master), application_id, user_version"
            " FROM pragma_application_id, pragma_user_version"
        ).one()
        size, application, version = map(int, row)
        if not size:
            return 0
        return version if application == _APPLICATION_ID else None

    def _begin(self, connection: Connection, writes: bool) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    @contextlib.contextmanager
    def _migrating(self, connection: Connection) -> Iterator[None]:
        self._begin(connection, writes=True)
        yield
        connection.exec_driver_sql(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version = {tables.VERSION}")

    def _set_up(self, connection: Connection) -> None:
        super()._set_up(connection)
        with contextlib.suppress(OSError):  # Only its owner can change the mode.
            self._path.chmod(self._path.stat().st_mode & 0o600)

    def _vacuum(self, connection: Connection) -> None:
        self._vacuumed_until = math.inf
        try:
            # secure_delete misses the stale copies that are left when rows move between pages.
            connection.exec_driver_sql("VACUUM")
        finally:
            self._vacuumed_until = time.monotonic()


class _Postgres(Database):
    clock = literal_column("CAST(extract(epoch FROM clock_timestamp()) AS float8)", Double)

    def __init__(self, address: str) -> None:
        try:
            url = sqlalchemy.make_url(address).set(drivername="postgresql+psycopg")
        except (exc.ArgumentError, ValueError) as error:
            form = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
            raise InputError(f"--store: the URL must have the form {form}") from error
        if "@" in f"{url.host}{url.database}":  # The rest of the password would be logged.
            raise InputError("--store: in a URL's password, write %40 for @")
        limits = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 2000 * WAIT_SECONDS}
        engine = sqlalchemy.create_engine(
            url,
            connect_args={name: limit for name, limit in limits.items() if name not in url.query},
            pool_size=8,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_pre_ping=True,
            hide_parameters=True,
        )
        sqlalchemy.event.listen(engine, "connect", _limit_waiting)
        super().__init__(f"postgresql://{url.host or ''}/{url.database or ''}", engine)

    def _version(self, connection: Connection) -> int | None:
        names = set(sqlalchemy.inspect(connection).get_table_names())
        if tables.VERSION_TABLE in names:
            query = f"SELECT version_num FROM {tables.VERSION_TABLE}"
            return int(connection.exec_driver_sql(query).scalar() or 0)
        return 0 if names.isdisjoint(tables.turns.metadata.tables) else None

    def _begin(self, connection: Connection, writes: bool) -> None:
        if not writes:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    @contextlib.contextmanager
    def _migrating(self, connection: Connection) -> Iterator[None]:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_APPLICATION_ID})")
        yield

    def _vacuum(self, connection: Connection) -> None:
        connection = connection.execution_options(isolation_level="AUTOCOMMIT")
        connection.exec_driver_sql("VACUUM (SKIP_LOCKED) turns, conversations")


def _limit_waiting(connection: Any, _: object) -> None:
    """The second limit frees the rows that a frozen worker has locked."""
    connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
    connection.execute(f"SET idle_in_transaction_session_timeout = '{12 * WAIT_SECONDS}s'")
    connection.commit()
