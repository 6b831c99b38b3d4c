"""A server in the tests' own process, and ways to reach behind its back into the store."""

import contextlib
import sqlite3
import time

import psycopg
from fastapi.testclient import TestClient

from anytod.server.app import create_app
from tools.benchmarking.servers import WEBHOOK

UNKNOWN = "Sorry, I could not tell whether that went through."


class Served:
    def __init__(self, service, access):
        self.service, self.app = service, create_app(service, access)
        self.client = TestClient(self.app)

    def post(self, text, sender="ann", key=None, **metadata):
        body = {"sender": sender, "message": text, "metadata": metadata}
        return self.client.post(WEBHOOK, json=body, headers={"Idempotency-Key": key} if key else {})

    def say(self, text, sender="ann", key=None, **metadata):
        [message] = self.post(text, sender, key, **metadata).raise_for_status().json()
        return message["text"]

    def get(self, path):
        return self.client.get(path).raise_for_status().json()

    def said(self, sender="ann"):
        events = self.get(f"/conversations/{sender}/tracker")["events"]
        return [event["text"] for event in events if event["event"] == "user"]

    @property
    def ledger(self):
        return ledger_of(self.service.bot.folder)

    def sql(self, statement):
        return sql(self.service.settings.store, statement)


def ledger_of(bot):
    path = bot / "ledger.txt"
    return path.read_text().split() if path.exists() else []


def connect(store):
    connection = psycopg.connect(store) if "://" in store else sqlite3.connect(store, 30)
    return contextlib.closing(connection)


def sql(store, statement):
    with connect(store) as connection:
        cursor = connection.execute(statement)
        rows = cursor.fetchall() if cursor.description else []
        connection.commit()
    return rows


@contextlib.contextmanager
def locked(store):
    """Lets others read, and not write."""
    with connect(store) as connection:
        lock = "LOCK conversations, settings IN EXCLUSIVE MODE"
        connection.execute(lock if "://" in store else "BEGIN IMMEDIATE")
        yield


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
