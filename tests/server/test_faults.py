"""Two real workers on one store, under retries, locks and kill -9."""

import contextlib
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx2

from tests.server.served import UNKNOWN, ledger_of, locked
from tools.benchmarking.servers import ServerProcess

SENDERS, TURNS_EACH = 12, 85


class User:
    """Pays each bill once, and never agrees to a repeat. Its choices follow from its seed."""

    def __init__(self, number, workers, pool):
        self.name, self.workers, self.pool = f"user{number}", workers, pool
        self.rng, self.answered = random.Random(number), []
        self.dies_at = 10 + 25 * number if number < 3 else None

    def talk(self):
        while (turn := len(self.answered)) < TURNS_EACH:
            bill, metadata = f"{self.name}-{turn}", {"block": self.rng.choice([0, 0, 0.01])}
            if self.dies_at and turn >= self.dies_at:
                self.dies_at, metadata = None, {"die": True}
            kind = self.rng.choice(["post", "pay", "pay without a key"])
            if kind == "post":
                answer = self.say(f"postage parcel {bill}", **metadata)
            else:
                assert self.say(f"payment bill {bill}").endswith(f"Pay bill {bill}?")
                answer = self.say("yes", **metadata) if kind == "pay" else self.yes_twice(metadata)
            if answer not in (f"Paid {bill}.", f"Posted {bill}."):
                self.say("never_mind cancel")

    def say(self, text, **metadata):
        key, answers = f"key-{len(self.answered)}", set()
        rng = random.Random(f"{self.name} {key}")  # How often it must retry is up to the faults.
        while not answers or rng.random() < 0.1:
            workers = rng.sample(self.workers, rng.choice([1, 1, 2]))
            if not (got := self.send(workers, text, key, metadata)):
                time.sleep(0.1)
            answers.update(got)
        [answer] = answers
        self.answered.append((text, answer))
        return answer

    def yes_twice(self, metadata):
        answers = self.send(self.workers, "yes", "", metadata)
        self.answered += [("yes", answer) for answer in answers]
        return min(answers, key=lambda answer: "Paid" not in answer, default=None)

    def send(self, workers, text, key, metadata):
        def to(worker):
            with contextlib.suppress(httpx2.TransportError):
                response = worker.say(self.name, text, key, **metadata)
                assert response.status_code in (200, 409, 503)
                return response.is_success and response.json()[0]["text"]

        return list(filter(None, self.pool.map(to, workers)))


def keep_alive(worker, is_over):
    while not is_over.wait(0.05):
        if worker.process.poll() is not None:
            with contextlib.suppress(RuntimeError):  # It may be killed again while it starts.
                worker.start()


def make_trouble(workers, store, users, is_over):
    """Each fault comes when the users have got so far. The long lock outlasts a worker's wait."""
    rng = random.Random(0)
    faults = ["kill"] * 3 + [0.3] * 4 + [5.5]
    rng.shuffle(faults)
    for number, fault in enumerate(faults, 1):
        while sum(len(user.answered) for user in users) < 100 * number:
            if is_over.wait(0.01):
                return
        if fault == "kill":
            rng.choice(workers).process.kill()
        else:
            with locked(store):
                time.sleep(fault)


def test_no_call_runs_twice_and_no_answered_turn_is_lost(store, ledger_bot, tmp_path):
    is_over = threading.Event()
    with contextlib.ExitStack() as stack:
        pool = ThreadPoolExecutor(4 * SENDERS)
        logs = [tmp_path / "first.log", tmp_path / "second.log"]
        started = pool.map(lambda log: ServerProcess(ledger_bot, log, f"--store={store}"), logs)
        workers = [stack.enter_context(worker) for worker in started]
        users = [User(number, workers, pool) for number in range(SENDERS)]
        helpers = [pool.submit(keep_alive, worker, is_over) for worker in workers]
        helpers.append(pool.submit(make_trouble, workers, store, users, is_over))
        try:
            list(pool.map(User.talk, users, timeout=300))
        finally:
            is_over.set()
            for helper in helpers:
                helper.result()
        reader = next(worker for worker in workers if worker.process.poll() is None)
        stored = {
            user.name: reader.client.get(f"{reader.url}/conversations/{user.name}/turns").json()
            for user in users
        }

    calls = Counter(ledger_of(ledger_bot))
    assert set(calls.values()) == {1}
    for user in users:
        turns = [(turn["utterance"], turn["text"]) for turn in stored[user.name]]
        assert Counter(user.answered) <= Counter(turns)
        # Only a message with no key may have been stored without the user hearing of it.
        assert [t for t in turns if t[0] != "yes"] == [t for t in user.answered if t[0] != "yes"]
        done = [text.split()[1][:-1] for _, text in turns if text.startswith(("Paid", "Posted"))]
        ran = {bill for bill in calls if bill.startswith(f"{user.name}-")}
        assert set(done) <= ran
        assert len(ran) - len(done) <= sum(text == UNKNOWN for _, text in turns)

    log = "".join(worker.log.read_text() for worker in workers)
    assert sum(len(user.answered) for user in users) >= 1000
    assert any(turn["text"] == UNKNOWN for turns in stored.values() for turn in turns)
    assert log.count("Serving at") > 4
    assert ("outcome=repeated" in log, "Traceback" in log) == (True, False)
