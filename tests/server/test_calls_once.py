import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from anytod.server.errors import StoreError
from anytod.server.store import StoredConversation
from tests.sample_bot import write_bot
from tests.server.served import UNKNOWN, locked, wait_until


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("anytod.server.store.database.WAIT_SECONDS", 1)


@contextlib.contextmanager
def cut_off(monkeypatch):
    """A turn's calls run, and then it cannot be stored, as if its worker had died."""

    def save(conversation, turn, hold=False):
        if not hold:
            raise StoreError("disk full")
        return real(conversation, turn, hold=True)

    real = StoredConversation.save
    with monkeypatch.context() as patch:
        patch.setattr(StoredConversation, "save", save)
        patch.setattr("anytod.server.store.conversation.HOLD_SECONDS", 0)
        patch.setattr("anytod.server.store.store.HOLD_SECONDS", 0)
        yield


def test_a_call_that_cannot_be_recorded_does_not_run(store, serve, impatient):
    server = serve()
    server.say("payment bill 7")
    with locked(store):
        assert (server.post("yes").status_code, server.ledger) == (503, [])
    assert (server.say("yes"), server.ledger) == ("Paid 7.", ["7"])


def test_a_retry_gets_the_first_answer_from_any_worker(store, serve):
    first, second = serve(), serve()
    question = first.post("payment bill 7", key="a").json()
    assert first.say("yes", key="b") == second.say("yes", key="b") == "Paid 7."
    assert second.post("payment bill 7", key="a").json() == question
    assert (first.said(), first.ledger) == (["payment bill 7", "yes"], ["7"])
    assert first.post("no", key="b").status_code == 422
    assert first.say("payment bill 8", "bob", key="a") == "Pay bill 8?"


def test_a_retried_restart_does_not_end_the_next_conversation(serve):
    server = serve()
    server.post("/restart", key="a")
    server.say("payment bill 7")
    assert server.post("/restart", key="a").json() == []
    assert server.say("yes") == "Paid 7."


def test_two_workers_run_one_yes_once(store, serve):
    workers = [serve(), serve()]
    with ThreadPoolExecutor() as pool:
        for bill in range(10):
            workers[0].say(f"payment bill {bill}")
            answers = list(pool.map(lambda worker: worker.say("yes", block=0.02), workers))
            assert answers.count(f"Paid {bill}.") == 1
    assert workers[0].ledger == list(map(str, range(10)))


def test_a_slow_call_keeps_its_conversation_from_other_workers(store, serve, monkeypatch):
    for name in ("conversation.HOLD_SECONDS", "store.HOLD_SECONDS"):
        monkeypatch.setattr(f"anytod.server.store.{name}", 1)
    monkeypatch.setattr("anytod.server.service._RENEW_SECONDS", 0.05)
    first, second = serve(), serve()
    first.say("payment bill 7")
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(first.say, "yes", key="a", block=1.5)
        wait_until(lambda: first.ledger)
        assert second.say("yes", key="a") == answer.result() == "Paid 7."


@pytest.mark.parametrize("key", ["a", None])
def test_a_cut_off_call_is_repeated_only_on_a_new_yes(store, serve, monkeypatch, key):
    server = serve()
    with cut_off(monkeypatch):
        assert server.post("postage parcel 7", key=key).status_code == 503
    question = "That may have been done already. Shall I do it again?"
    if key:
        assert server.say("postage parcel 7", key=key) == UNKNOWN
    assert server.say("postage parcel 7") == (question if key else f"{UNKNOWN} {question}")
    assert server.ledger == ["7"]
    assert (server.say("yes"), server.ledger) == ("Posted 7.", ["7", "7"])


def test_the_program_sees_every_call_of_a_cut_off_turn_as_unknown(serve, tmp_path, monkeypatch):
    bot = "system_actions: {a: {call: a}, b: {call: b}, tell: {say: Fine.}}"
    program = """
        def policy(turn):
            turn.memory["seen"] = [turn.unknown, list(turn.failed)]
            return ["tell"] if turn.unknown else [["a", "b"]]
        a = b = lambda turn: None
    """
    server = serve(write_bot(tmp_path / "bot", bot, program, ""))
    with cut_off(monkeypatch):
        server.post("go")
    assert server.say("go") == f"{UNKNOWN} Fine."
    assert server.service.store.entries("ann")[-1].turn.memory["seen"] == [["a", "b"], ["a", "b"]]


def test_a_worker_that_was_taken_for_dead_cannot_overwrite_the_answer(store, serve, monkeypatch):
    for name in ("conversation.HOLD_SECONDS", "store.HOLD_SECONDS"):
        monkeypatch.setattr(f"anytod.server.store.{name}", 0)
    frozen, other = serve(), serve()
    frozen.say("payment bill 7")
    with ThreadPoolExecutor() as pool:
        late = pool.submit(frozen.post, "yes", key="a", block=1)
        wait_until(lambda: frozen.ledger)
        assert other.say("yes", key="a") == UNKNOWN
        assert late.result().status_code == 409
    assert (frozen.say("yes", key="a"), frozen.ledger) == (UNKNOWN, ["7"])


@pytest.mark.parametrize(("idle", "ledger"), [(3600, []), (0, ["7"])])
def test_an_old_confirmation_lapses_and_its_turns_stay(store, serve, idle, ledger):
    server = serve(idle_seconds=idle)
    server.say("payment bill 7")
    server.sql("UPDATE turns SET time = time - 3700")
    server.say("ok")
    assert server.ledger == ledger
    assert [turn["utterance"] for turn in server.get("/conversations/ann/turns")] == server.said()
    assert server.said() == ["payment bill 7", "ok"]
    events = [event["event"] for event in server.get("/conversations/ann/tracker")["events"]]
    assert ("session_started" in events) == bool(idle)
