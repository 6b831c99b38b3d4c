import sqlite3

import pytest

from anytod import InputError
from anytod.bots.folder import Definition
from anytod.server.store import Store
from tests.sample_bot import write_bot
from tests.server.served import sql
from tools.benchmarking.servers import WEBHOOK

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("command", "event"),
    [("/restart", "restart"), ('/session_start{"a": 1}', "session_started")],
)
def test_rasas_channel_and_tracker(store, serve, command, event):
    server, sender = serve(), "a/b'; --é"
    assert server.get("/webhooks/rest/") == {"status": "ok"}
    assert server.post("payment", sender).json() == [
        {"recipient_id": sender, "text": "Which bill?"}
    ]
    [question] = server.post("bill Zoë", sender).json()
    assert [button["title"] for button in question["buttons"]] == ["Yes", "No"]
    tracker = server.get(f"/conversations/{sender}/tracker")
    assert tracker["slots"] == {"bill": "Zoë"}
    assert [one["event"] for one in tracker["events"][3:]] == ["user", "slot", "action", "bot"]

    assert server.post(command, sender).json() == []
    tracker = server.get(f"/conversations/{sender}/tracker")
    assert (tracker["slots"], tracker["events"][7]["event"]) == ({}, event)
    assert server.get(f"/conversations/{sender}/turns") == []
    server.say(question["buttons"][0]["payload"], sender)
    assert server.ledger == []


def test_the_program_gets_sender_and_metadata_and_half_an_emoji_is_answered(store, serve, tmp_path):
    bot = "system_actions: {echo: {call: echo, say: '{all}'}}"
    program = """
        policy = lambda turn: ["echo"]
        echo = lambda turn: {"all": " ".join([turn.sender, turn.utterance, *turn.metadata["a"]])}
    """
    server = serve(write_bot(tmp_path / "bot", bot, program, ""))
    body = rb'{"sender": 7, "message": "hi\u0000 \ud83d", "metadata": {"a": ["\ude00"]}}'
    [answer] = server.client.post(WEBHOOK, content=body, headers=JSON).json()
    assert (answer["text"], server.said(7)) == ("7 hi\0 \ufffd \ufffd", ["hi\0 \ufffd"])


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        pytest.param(b"{", JSON, 422, id="not json"),
        pytest.param(b'{"sender": "a"}', JSON, 422, id="no message"),
        pytest.param(b'{"sender": "\\u0000", "message": ""}', JSON, 422, id="NUL"),
        pytest.param(b'{"message": "%s"}' % (b"x" * 2001), JSON, 422, id="long message"),
        pytest.param(b'{"message": "", "a": %s}' % (b"[" * 99 + b"]" * 99), JSON, 422, id="deep"),
        pytest.param(b" " * 100_000, JSON, 413, id="long body"),
        # A page of any site can send these two without the browser asking the server first.
        pytest.param(b'{"message": ""}', {}, 422, id="no type"),
        pytest.param(b'{"message": ""}', {"Content-Type": "text/plain"}, 422, id="plain text"),
    ],
)
def test_bad_requests_are_refused_and_leave_no_turn(serve, body, headers, status):
    server = serve()
    assert server.client.post(WEBHOOK, content=body, headers=headers).status_code == status
    assert server.get("/conversations") == []


def test_a_traceback_does_not_reach_the_client(serve):
    server = serve()
    assert "Sorry" in server.say("postage parcel 7", fail=True)
    for path in ("/conversations/ann/turns", "/inspector/turns?sender=ann"):
        shown = server.client.get(path).text
        assert ("parcel" in shown, "back end" in shown) == (True, False)


def test_conversations_are_listed_from_the_newest(store, serve):
    server = serve()
    for sender in "abca":
        server.say("count", sender)
    assert [row["sender_id"] for row in server.get("/conversations")] == ["a", "c", "b"]
    assert [row["sender_id"] for row in server.get("/conversations?limit=1&offset=1")] == ["c"]


def test_a_file_that_is_not_our_store_is_left_alone(tmp_path, ledger_bot):
    schema = Definition.read(ledger_bot).schema
    (text := tmp_path / "notes.txt").write_text("my notes, " * 50)
    sqlite3.connect(other := tmp_path / "other.db").execute("CREATE TABLE t (x)")
    Store(str(newer := tmp_path / "newer.db"), schema)
    sqlite3.connect(newer).execute("PRAGMA user_version = 99")
    for path, cause in ((text, "not a database"), (other, "another program"), (newer, "newer any")):
        before = path.read_bytes(), path.stat().st_mode
        with pytest.raises(InputError, match=cause):
            Store(str(path), schema)
        assert (path.read_bytes(), path.stat().st_mode) == before


def test_a_database_that_is_not_our_store_is_left_alone(postgres, ledger_bot):
    sql(postgres, "CREATE TABLE settings (x int)")
    with pytest.raises(InputError, match="another program"):
        Store(postgres, Definition.read(ledger_bot).schema)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("mysql://ann:hush@localhost/bot", "no mysql://"),
        ("postgresql://ann:a@hush@localhost/bot", "%40"),
        ("postgresql://ann:hush@localhost:port/bot", "must have the form"),
        ("postgresql://ann:hush@/bot?host={folder}", "connection"),
        ("{folder}/missing/store.sqlite", "No such file"),
        ("{folder}", "unable to open"),
    ],
)
def test_a_wrong_address_is_explained_without_its_password(ledger_bot, address, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        Store(address.format(folder=ledger_bot), Definition.read(ledger_bot).schema)
    assert "hush" not in str(refusal.value).replace(str(ledger_bot), "")


def test_half_an_emoji_in_a_stored_turn_is_served(serve):
    server = serve()
    server.say("count me")
    server.sql(r"UPDATE turns SET turn = replace(turn, ' me', ' \ud83d')")
    assert server.said() == ["count \ufffd"]


def test_a_store_serves_its_own_bot_even_renamed_and_no_other(serve, ledger_bot, tmp_path):
    serve().say("payment bill 7")
    spec = ledger_bot / "bot.yaml"
    spec.write_text(spec.read_text().replace("name: ledger", "name: payments"))
    assert serve().say("yes") == "Paid 7."
    with pytest.raises(InputError, match="conversations of the bot payments"):
        serve(write_bot(tmp_path / "library"))
