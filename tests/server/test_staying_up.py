import threading
from concurrent.futures import wait
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from anytod.server.answering import Request
from anytod.server.errors import ModelError
from anytod.server.store import entries
from tests.sample_bot import write_bot
from tests.server.served import UNKNOWN, locked, wait_until
from tools.bots.ledger.keywords import Keywords

LONG = 30


def submit(server, text, sender="ann", **metadata):
    return server.service.submit(Request(sender, text, metadata))


def texts(answers):
    return [answer.result().reply.text for answer in answers]


def test_fifty_senders_are_answered_while_an_async_call_hangs(serve):
    server = serve(call_seconds=LONG)
    hung = submit(server, "postage parcel 0", **{"await": LONG})
    wait_until(lambda: server.ledger)
    others = [submit(server, f"postage parcel {n}", str(n)) for n in range(1, 51)]
    assert texts(others) == [f"Posted {n}." for n in range(1, 51)]
    assert not hung.done()


@pytest.mark.parametrize("opening", ["payment bill 0", "postage"], ids=["plain", "async def"])
def test_fifty_senders_are_answered_after_a_call_has_blocked_its_thread(serve, opening):
    server = serve(call_seconds=1)
    server.say(opening)
    hung = submit(server, "yes" if "bill" in opening else "parcel 0", block=LONG)
    wait_until(lambda: server.ledger)
    others = [submit(server, f"postage parcel {n}", str(n)) for n in range(1, 51)]
    assert texts([hung, *others]) == [UNKNOWN, *(f"Posted {n}." for n in range(1, 51))]
    assert sorted(map(int, server.ledger)) == list(range(51))
    assert server.say("count", "bob") == "This copy has made 0 payments."
    assert "anytod_program_reloads_total 1.0" in server.client.get("/metrics").text


def test_a_program_whose_late_call_has_returned_is_kept(serve, tmp_path):
    bot = "system_actions: {slow: {call: slow, if_unknown: Who knows.}, tell: {say: Kept.}}"
    program = """
        import threading
        GATE = threading.Event()
        def policy(turn):
            return ["tell" if GATE.is_set() else "slow"]
        def slow(turn):
            GATE.wait(30)
    """
    server = serve(write_bot(tmp_path / "bot", bot, program, ""), call_seconds=1)
    assert server.say("go") == "Who knows."
    server.service.bot.policy.__globals__["GATE"].set()
    wait_until(lambda: not server.service._program._copy.is_stuck())
    assert server.say("go") == "Kept."


def test_a_program_that_cannot_load_afresh_is_reported_and_tried_again(serve, ledger_bot):
    program = ledger_bot / "program.py"
    program.write_text(program.read_text() + "\nassert not LEDGER.exists()\n")
    server = serve(call_seconds=1)
    server.say("payment bill 7")
    server.say("yes", block=LONG)
    assert server.say("count", "bob") == "Sorry, something went wrong on our side."
    assert server.client.get("/health").json()["program"] == "stuck"
    (ledger_bot / "ledger.txt").unlink()
    assert server.say("count", "cy") == "This copy has made 0 payments."
    assert server.get("/health")["program"] == "ok"


def test_a_plain_program_sees_one_whole_turn_at_a_time_on_one_thread(serve, tmp_path):
    bot = "system_actions: {book: {call: book, say: Booked.}, refuse: {say: Full.}}"
    program = """
        import sqlite3, time
        SEATS, DATABASE = [1], sqlite3.connect(":memory:")
        def policy(turn):
            DATABASE.execute("SELECT 1")
            yield "book" if SEATS else "refuse"
            time.sleep(0.005)
        def book(turn):
            SEATS.pop()
    """
    server = serve(write_bot(tmp_path / "bot", bot, program, ""))
    answers = texts([submit(server, "book", str(n)) for n in range(20)])
    assert sorted(answers) == ["Booked."] + ["Full."] * 19


def test_turns_keep_their_order_and_their_sender(store, serve):
    server = serve()
    wait([submit(server, f"say {n}.{turn}", str(n)) for n in range(30) for turn in range(3)])
    for n in range(30):
        assert server.said(n) == [f"say {n}.{turn}" for turn in range(3)]


class Fussy(Keywords):
    def __init__(self):
        self.gate = threading.Event()

    def track(self, contexts):
        self.gate.wait(LONG)
        if poisoned := [one.utterance for one in contexts if "poison" in one.utterance]:
            raise ValueError(poisoned)
        return super().track(contexts)


def test_a_message_that_breaks_the_model_fails_alone_and_shows_in_health(serve, log):
    server = serve(tracker=(tracker := Fussy()))
    answers = [submit(server, text, text) for text in ("count", "poison Zoë", "payment", "postage")]
    tracker.gate.set()
    failed = [isinstance(answer.exception(), ModelError) for answer in answers]
    assert (failed, server.get("/health")["model"]) == ([False, True, False, False], "ok")
    assert [server.post("poison").status_code for _ in range(3)] == [503] * 3
    health = server.client.get("/health")
    assert (health.status_code, health.json()["model"]) == (503, "failing")
    assert ("ValueError" in log.text, "Zoë" in log.text) == (True, False)


def test_a_full_queue_refuses_and_shows_in_health(serve, monkeypatch):
    monkeypatch.setattr("anytod.server.turn_queue.MAX_WAITING", 3)
    server = serve(tracker=(tracker := Fussy()))
    waiting = [submit(server, "count", str(n)) for n in range(3)]
    refused = server.post("count")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "5")
    assert server.client.get("/health").json()["queue"] == "full"
    tracker.gate.set()
    wait(waiting)
    wait_until(lambda: server.client.get("/health").is_success)


def test_health_shows_a_locked_store(store, serve, monkeypatch):
    monkeypatch.setattr("anytod.server.store.database.WAIT_SECONDS", 1)
    server = serve()
    with locked(store):
        health = server.client.get("/health")
        assert (health.status_code, health.json()["store"]) == (503, "unavailable")
    assert server.get("/health")["status"] == "ok"


def test_each_turn_is_counted_and_logs_one_line_with_no_user_text(serve, log):
    server = serve()
    server.say("payment bill Zanzibar", "ann@example.com")
    failed = server.say("yes", "ann@example.com", fail=True)
    assert failed == "Sorry, something went wrong on our side."
    lines = [line for line in log.messages if line.startswith("turn=")]
    assert [line.split()[1] for line in lines] == ["outcome=answered", "outcome=failed"]
    assert not any(word in log.text for word in ("Zanzibar", "ann@"))
    families = text_string_to_metric_families(server.client.get("/metrics").text)
    [turns] = [family for family in families if family.name == "anytod_turns"]
    counts = {sample.labels["outcome"]: sample.value for sample in turns.samples}
    assert counts == {"answered": 1, "failed": 1}


@pytest.mark.parametrize("damage", ["'{'", "'[1]'", "'{\"state\": 3}'"])
def test_a_damaged_turn_ends_only_its_own_session(store, serve, damage):
    server = serve()
    for sender in ("ann", "bob"):
        server.say("payment bill 7", sender)
    server.say("yes")
    server.sql(f"UPDATE turns SET turn = {damage} WHERE id = 3")
    assert texts([submit(server, "yes"), submit(server, "yes", "bob")]) == [
        "What can I do for you?",
        "Paid 7.",
    ]
    assert server.said() == ["payment bill 7", "yes"]


def test_damage_to_earlier_rows_and_to_what_is_carried_loses_nothing_else(serve):
    server = serve()
    for text in ("count", "count", "payment bill 7"):
        server.say(text)
    server.sql("UPDATE turns SET turn = CAST(x'ff00' AS TEXT), time = 'noon' WHERE id = 1")
    server.sql("UPDATE turns SET turn = x'ff00' WHERE id = 2")
    server.sql("UPDATE conversations SET carried = 'é{', revision = x'ff', held_until = 'x'")
    assert (server.say("yes"), server.said()) == ("Paid 7.", ["payment bill 7", "yes"])


def test_a_deleted_store_is_made_anew(serve):
    server = serve()
    server.say("payment bill 7")
    (path := Path(server.service.settings.store)).unlink()
    assert server.say("payment bill 8") == "Pay bill 8?"
    assert (server.said(), path.stat().st_mode & 0o777) == (["payment bill 8"], 0o600)


def test_dropped_tables_are_made_anew(postgres, serve):
    server = serve(store=postgres)
    server.sql("DROP TABLE turns, conversations, settings, anytod_version")
    assert [server.post("count").status_code for _ in range(2)] == [503, 200]


def test_a_turn_reads_few_rows_yet_the_program_can_have_them_all(
    store, serve, tmp_path, monkeypatch
):
    bot = "system_actions: {note: {call: note, say: Noted.}, tell: {call: tell, say: '{told}'}}"
    program = """
        def policy(turn):
            return ["note" if turn.utterance == "first" or turn.history[-1:] == () else "tell"]
        def note(turn):
            return {"oldest": "kept"}
        def tell(turn):
            said = [past.utterance for past in turn.history] if turn.utterance == "all" else []
            return {"told": f"{len(turn.history)} {turn.results['oldest']} {' '.join(said)}"}
    """
    server = serve(write_bot(tmp_path / "bot", bot, program, ""))
    said = ["first", *(f"word{number}" for number in range(50))]
    wait([submit(server, text) for text in said[:40]])
    wait([submit(server, text) for text in said[40:]])
    read, decoded = [], entries.decoded
    monkeypatch.setattr(entries, "decoded", lambda text: read.append(text) or decoded(text))
    assert server.say("one more") == "51 kept "
    assert len(read) <= 17
    assert server.say("all") == f"52 kept {' '.join(said)} one more"
