"""The real command on a real port, with a tracker that needs no model."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from anytod.bots.examples import copy_example
from tests.server.served import UNKNOWN, ledger_of, sql, wait_until
from tools.benchmarking.servers import ServerProcess


def test_the_bank_examples_pin_is_in_no_file_log_or_response(tmp_path):
    copy_example("bank", bank := tmp_path / "bank")
    shipped = set(bank.rglob("*"))
    said = ["balance 4821", "Jane Doe", "351531", "it is 4821", "was 4821 right?"]
    with ServerProcess(bank, tmp_path / "log") as server:
        answers = [server.say("jane", text).text for text in (*said, "/restart")]
        tracker = server.client.get(f"{server.url}/conversations/jane/tracker").json()
    assert "your balance is $1,520.75" in answers[3]
    events = [event | {"timestamp": 0} for event in tracker["events"]]
    written = {path for path in tmp_path.rglob("*") if path.is_file()} - shipped
    assert {path.name for path in written} == {"log", "conversations.sqlite"}
    log = server.log.read_text().replace(server.url, "")
    assert "4821" not in repr([answers, events, log, (bank / "conversations.sqlite").read_bytes()])


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_signal_lets_calls_end_and_waits_for_no_hung_one(ledger_bot, tmp_path, number):
    program = ledger_bot / "program.py"
    hang = (
        "\nimport threading\nthreading.Thread(target=time.sleep, args=[600], daemon=False).start()"
    )
    program.write_text(program.read_text() + hang)
    with (
        ServerProcess(ledger_bot, tmp_path / "log", "--call-seconds=1.5") as server,
        ThreadPoolExecutor() as pool,
    ):
        server.say("bob", "payment bill 8")
        slow = pool.submit(server.say, "ann", "postage parcel 7", **{"await": 0.7})
        wait_until(lambda: ledger_of(ledger_bot) == ["7"])
        hung = pool.submit(server.say, "bob", "yes", block=600)
        wait_until(lambda: ledger_of(ledger_bot) == ["7", "8"])
        server.process.send_signal(number)
        assert [one.result().json()[0]["text"] for one in (slow, hung)] == ["Posted 7.", UNKNOWN]
        server.process.wait(60)
    assert sql(str(ledger_bot / "conversations.sqlite"), "SELECT count(*) FROM turns") == [(3,)]
    assert "Traceback" not in server.log.read_text()
