import sqlite3

import pytest
from fastapi.testclient import TestClient

from anytod import InputError
from anytod.server.app import create_app
from anytod.server.store import Store, StoreError
from tests.sample_bot import BOT

HOOK = "/webhooks/rest/webhook"


def test_rasas_channel_and_tracker(new_queue):
    client, sender = TestClient(create_app(new_queue())), "a/b'; --é"
    assert client.get("/webhooks/rest/").json() == {"status": "ok"}
    answer = client.post(HOOK, json={"sender": sender, "message": "title Zoë", "metadata": {}})
    assert answer.json() == [{"recipient_id": sender, "text": "For one week or two?"}]
    tracker = client.get(f"/conversations/{sender}/tracker").json()
    assert tracker["slots"] == {"title": "Zoë"}
    assert [event["event"] for event in tracker["events"]] == ["user", "slot", "action", "bot"]

    assert client.post(HOOK, json={"sender": sender, "message": "/restart"}).json() == []
    tracker = client.get(f"/conversations/{sender}/tracker").json()
    assert (tracker["slots"], len(tracker["events"])) == ({}, 5)
    assert HOOK in client.get("/openapi.json").json()["paths"]


def test_turns_keep_their_order_and_their_sender(new_queue):
    queue = new_queue()
    waiting = [
        queue.submit(f"u{n}", f"title {n}.{turn}", {}) for n in range(50) for turn in range(3)
    ]
    for answer in waiting:
        answer.result()
    for n in range(50):
        turns = queue.store.turns(f"u{n}")
        assert [turn.state["title"] for turn in turns] == [f"{n}.0", f"{n}.1", f"{n}.2"]


def test_a_token_guards_every_route_with_conversation_data(new_queue):
    client = TestClient(create_app(new_queue(), token="secret"))
    paths = client.get("/openapi.json").json()["paths"]
    guarded = [(verb, path) for path in paths.keys() - {"/webhooks/rest/"} for verb in paths[path]]
    assert len(guarded) == 3
    for token, status in ((None, 401), ("wrong", 401), ("secret", 200)):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        for verb, path in guarded:
            answer = client.request(verb, path, json={"message": "hi"}, headers=headers)
            assert answer.status_code == status


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b'{"sender": "a"}', 422),
        (b'{"message": "\\ud800"}', 422),
        (b'{"message": "' + b"x" * 2001 + b'"}', 422),
        (b" " * 100_000, 413),
    ],
    ids=["not json", "no message", "half a character", "long message", "long body"],
)
def test_bad_requests_are_refused_and_leave_no_turn(new_queue, body, status):
    client = TestClient(create_app(queue := new_queue()))
    answer = client.post(HOOK, content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, queue.store.turns("default")) == (status, [])


def test_a_full_queue_and_a_foreign_host_are_refused(new_queue, monkeypatch):
    app = create_app(new_queue(), hosts=["localhost"])
    assert TestClient(app).get("/").status_code == 400
    monkeypatch.setattr("anytod.server.turn_queue.MAX_WAITING", 0)
    assert TestClient(app, "http://localhost").post(HOOK, json={"message": ""}).status_code == 429


def test_a_turn_that_cannot_be_stored_is_not_answered(new_queue, monkeypatch):
    def full(*_):
        raise StoreError("disk full")

    client = TestClient(create_app(new_queue()))
    monkeypatch.setattr(Store, "append", full)
    assert client.post(HOOK, json={"message": "hi"}).status_code == 503


def test_a_traceback_does_not_reach_the_client(new_queue):
    client = TestClient(create_app(new_queue(policy="def policy(turn): raise KeyError('hush')")))
    assert "Sorry" in client.post(HOOK, json={"message": "title Emma"}).text
    turns = client.get("/conversations/default/turns")
    assert (turns.json()[0]["state"], "hush" in turns.text) == ({"title": "Emma"}, False)


def test_a_store_that_is_not_ours_is_left_alone(tmp_path):
    (text := tmp_path / "notes.txt").write_text("my notes, " * 50)
    sqlite3.connect(other := tmp_path / "other.db").execute("CREATE TABLE t (x)")
    Store(newer := tmp_path / "newer.db")
    sqlite3.connect(newer).execute("PRAGMA user_version = 99")
    for path, cause in (
        (text, "not a database"),
        (other, "another program"),
        (newer, "newer anytod"),
    ):
        before = path.read_bytes()
        with pytest.raises(InputError, match=cause):
            Store(path)
        assert path.read_bytes() == before


def test_buttons_sender_and_metadata_pass_through_and_secrets_do_not(new_queue):
    bot = BOT.replace("    ask: Which", "    secret: true\n    ask: Which")
    bot = bot.replace("    values", "    buttons: true\n    values")
    calls = "def renew(turn): return {'due': turn.sender + turn.metadata['day']}"
    client = TestClient(create_app(new_queue(bot=bot, calls=calls)))
    [answer] = client.post(HOOK, json={"sender": "ann", "message": "title Emma"}).json()
    assert [button["title"] for button in answer["buttons"]] == ["one week", "two weeks"]
    pressed = {"message": answer["buttons"][0]["payload"], "metadata": {"day": "3"}}
    [answer] = client.post(HOOK, json={"sender": "ann", **pressed}).json()
    assert answer["text"] == "**** is now due on ann3."
    for route in ("tracker", "turns"):
        shown = client.get(f"/conversations/ann/{route}").text
        assert "one week" in shown
        assert "Emma" not in shown
