"""Times `anytod serve` over HTTP on loopback: many senders, hung calls and long conversations."""

import itertools
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from anytod.bots.examples import copy_example
from anytod.cli import process
from anytod.server.turn_queue import MAX_WAITING

sys.path.insert(0, str(Path(__file__).parents[1]))

from tools.benchmarking.servers import ServerProcess, copy_ledger_bot

Figures = dict[str, float]

_SENDERS, _OTHERS, _LONG, _ROUNDS = 16, 50, 10_000, 3
_PAYMENT = ("payment bill 7", "yes")
_TO_THE_MODEL = ("I'd like to renew Emma", "What is the late fee?", "make it a fortnight please")

_new_sender = map("sender-{}".format, itertools.count()).__next__


def benchmark(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    parser.add_argument("--store", metavar="URL", help="an empty database; default: a SQLite file")
    parser.add_argument("--no-model", action="store_true", help="leave the shipped model out")
    arguments = parser.parse_args(argv)
    flags = [f"--store={arguments.store}"] if arguments.store else []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with ServerProcess(copy_ledger_bot(folder / "ledger"), folder / "log", *flags) as server:
            results = {
                "turns_a_second": _throughput(server, _PAYMENT, turns=640),
                "long_conversation_ms": _long_conversation(server),
                "seconds_for_50_others": _beside_a_hung_call(server),
                "full_queue": _full_queue(server),
            }
        if not arguments.no_model:
            copy_example("library", library := folder / "library")
            with ServerProcess(library, folder / "log", "--model=shipped", *flags) as server:
                results["turns_a_second_with_the_model"] = _throughput(server, _TO_THE_MODEL, 48)
    print(json.dumps(results, indent=2))


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _talk(server: ServerProcess, script: Sequence[str], turns: int, sender: str = "") -> None:
    sender = sender or _new_sender()
    for text in itertools.islice(itertools.cycle(script), turns):
        server.say(sender, text).raise_for_status()


def _at_once(senders: int, talk: Callable[[], object]) -> None:
    with ThreadPoolExecutor(senders) as pool:
        list(pool.map(lambda _: talk(), range(senders)))


def _throughput(server: ServerProcess, script: Sequence[str], turns: int) -> Figures:
    """Both sides hold the same 16 conversations, one after another or all at once."""
    talk = partial(_talk, server, script, turns // _SENDERS)
    talk()
    rounds = [
        (
            _seconds(lambda: [talk() for _ in range(_SENDERS)]),
            _seconds(lambda: _at_once(_SENDERS, talk)),
        )
        for _ in range(_ROUNDS)
    ]
    one, many = (turns / statistics.median(side) for side in zip(*rounds, strict=True))
    return {
        "one_sender": round(one, 2),
        "16_senders": round(many, 2),
        "ratio": round(many / one, 2),
    }


def _long_conversation(server: ServerProcess) -> Figures:
    """Times turns 10 and 11 of new conversations, by turns with pairs from turn 10,000 on."""
    _talk(server, _PAYMENT, _LONG - 2, old := _new_sender())
    server.say(old, "count")
    early, late = [], []
    for _ in range(64):
        _talk(server, _PAYMENT, 8, young := _new_sender())
        server.say(young, "count")
        early.append(_seconds(partial(_talk, server, _PAYMENT, 2, young)) / 2)
        late.append(_seconds(partial(_talk, server, _PAYMENT, 2, old)) / 2)
    first, last = (1000 * statistics.median(side) for side in (early, late))
    return {
        "turn_10": round(first, 1),
        "turn_10000": round(last, 1),
        "ratio": round(last / first, 2),
    }


def _beside_a_hung_call(server: ServerProcess) -> Figures:
    figures = {}
    for name, opening, text, how in (
        ("async_call", "postage", "parcel 7", "await"),
        ("plain_call", "payment bill 7", "yes", "block"),
    ):
        server.say(sender := _new_sender(), opening)
        with ThreadPoolExecutor() as pool:
            pool.submit(server.say, sender, text, "", **{how: 600})
            time.sleep(0.2)
            others = partial(_at_once, _OTHERS, partial(_talk, server, ["postage parcel 8"], 1))
            figures[name] = round(_seconds(others), 2)
    return figures


def _full_queue(server: ServerProcess) -> Figures:
    """Fills the queue with calls that wait until their time limit."""
    with ThreadPoolExecutor(MAX_WAITING) as pool:
        for _ in range(MAX_WAITING):
            pool.submit(server.say, _new_sender(), "postage parcel 9", "", **{"await": 600})
        while server.client.get(f"{server.url}/health").json()["queue"] != "full":
            time.sleep(0.1)
        refusals = [server.say(_new_sender(), "count") for _ in range(20)]
    return {
        "share_refused": statistics.mean(one.status_code == 429 for one in refusals),
        "ms": round(1000 * statistics.median(one.elapsed.total_seconds() for one in refusals), 1),
    }


if __name__ == "__main__":
    sys.exit(process.run("benchmark_server", benchmark, None))
