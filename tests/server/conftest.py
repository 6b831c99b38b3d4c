import contextlib
import logging
import os
import uuid

import psycopg
import pytest
import sqlalchemy

from anytod.server.access import Access
from anytod.server.service import Service, Settings
from tests.server.served import Served
from tools.benchmarking.servers import copy_ledger_bot
from tools.bots.ledger.keywords import Keywords


@pytest.fixture
def ledger_bot(tmp_path):
    return copy_ledger_bot(tmp_path / "ledger")


@pytest.fixture
def postgres():
    """The URL of an empty schema."""
    if not (url := os.environ.get("ANYTOD_TEST_POSTGRES")):
        pytest.skip("needs the URL of a PostgreSQL database in $ANYTOD_TEST_POSTGRES")
    schema = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        in_schema = sqlalchemy.make_url(url).update_query_dict(
            {"options": f"-csearch_path={schema}"}
        )
        yield in_schema.render_as_string(hide_password=False)
        connection.execute(f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "store.sqlite")
    return request.getfixturevalue("postgres")


@pytest.fixture
def serve(request, ledger_bot, tmp_path):
    """Starts a worker in this process. A test that asks for `store` runs on both engines."""
    has_store = "store" in request.fixturenames
    store = request.getfixturevalue("store") if has_store else str(tmp_path / "store.sqlite")

    def start(bot=ledger_bot, tracker=None, access=None, **settings):
        service = Service(
            bot, lambda _: tracker or Keywords(), Settings(**{"store": store, **settings})
        )
        services.callback(service.close)
        return Served(service, access or Access(local_names=("testserver",)))

    with contextlib.ExitStack() as services:
        yield start


@pytest.fixture
def log(caplog, monkeypatch):
    """A command that another test has run stops the package's log from reaching `caplog`."""
    monkeypatch.setattr(logging.getLogger("anytod"), "propagate", True)
    caplog.set_level(logging.INFO, "anytod")
    return caplog
