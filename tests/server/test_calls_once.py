import contextlib
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from anytod.server.answering import Request
from anytod.server.errors import StoreError
from anytod.server.store import StoredConversation
from tests.sample_bot import write_bot
from tests.server.served import UNKNOWN, locked, wait_until

WARNING = "An earlier attempt may have gone through."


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
        patch.setattr("anytod.server.answering._SECONDS_TO_KEEP_A_RESULT", 0)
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
    question = f"{WARNING} Shall I go ahead anyway?"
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
        late = pool.submit(frozen.post, "yes", key="a", block=2)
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


def test_a_result_waits_for_a_store_that_was_locked_during_its_call(store, serve, impatient):
    server = serve()
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(server.say, "postage parcel 7", **{"await": 0.3})
        wait_until(lambda: server.ledger)
        with locked(store):
            time.sleep(1.6)
        assert answer.result() == "Posted 7."


def test_a_yes_that_was_sent_before_the_question_does_not_answer_it(serve):
    server = serve(call_seconds=1)
    server.say("payment bill 7")
    retries = [server.service.submit(Request("ann", "yes", {"block": 5})) for _ in range(4)]
    asked_again = [f"{WARNING} Pay bill 7?"] * 3
    assert [retry.result().reply.text for retry in retries] == [UNKNOWN, *asked_again]
    assert server.ledger == ["7"]
    assert server.say("yes") == "Paid 7."


@pytest.mark.parametrize("text", ["/session_start", "postage parcel 7"])
def test_a_fresh_start_first_tells_of_a_turn_that_was_cut_off(serve, monkeypatch, text):
    server = serve()
    with cut_off(monkeypatch):
        server.post("postage parcel 7")
    server.sql("UPDATE turns SET time = time - 3700")
    assert (server.say(text), server.ledger) == (UNKNOWN, ["7"])
    assert server.say("postage parcel 8") == "Posted 8."


ORDER = """\
slots: {email: email address}
user_actions: {hours: user asks when we close}
system_actions:
  charge: {call: charge, say: Charged.}
  ship: {call: ship, say: Shipped.}
  tell: {say: "At five. Does that help?"}
"""
ORDERING = """
    import asyncio
    CALLS = []
    def policy(turn):
        return ["tell"] if "hours" in turn.user_actions else [["charge", "ship"]]
    def charge(turn):
        CALLS.append("charge")
    async def ship(turn):
        CALLS.append("ship")
        await asyncio.sleep(turn.metadata.get("wait", 0))
"""


def test_only_a_yes_to_the_warning_repeats_a_call_and_not_those_before_it(serve, tmp_path):
    server = serve(write_bot(tmp_path / "bot", ORDER, ORDERING, ""), call_seconds=1)
    calls, warned = server.service.bot.policy.__globals__["CALLS"], f"{WARNING} Shall I go ahead"
    assert server.say("order", wait=5) == f"Charged. {UNKNOWN}"
    server.say("hours")
    assert server.say("yes").startswith(warned)
    assert (server.say("yes"), calls) == ("Shipped.", ["charge", "ship", "ship"])
    server.say("order", "bob", wait=5)
    assert server.say("email bob@example.com", "bob").startswith(warned)
    assert server.say("yes", "bob") == "Charged. Shipped."


def test_a_program_that_words_its_own_question_pays_on_the_yes_to_the_warning(serve, tmp_path):
    policy = """
    def policy(turn):
        is_agreed = "tell" in turn.system_actions and "affirm" in turn.user_actions
        return [["charge", "ship"]] if is_agreed else ["tell"]
    """
    server = serve(write_bot(tmp_path / "bot", ORDER, ORDERING, policy), call_seconds=1)
    early = [
        server.service.submit(request) for request in (Request("ann", "hi"), Request("ann", "yes"))
    ]
    assert [answer.result().reply.selected for answer in early] == [("tell",)] * 2
    assert server.say("yes", wait=5) == f"Charged. {UNKNOWN}"
    said = [server.say("yes") for _ in range(3)]
    assert said[1:] == [f"{WARNING} Shall I go ahead anyway?", "Shipped."]
