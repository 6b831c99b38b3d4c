"""Answers waiting messages in batches, on one thread, storing each turn before it is answered."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from anytod.bots.bot import Bot
from anytod.bots.message import Message
from anytod.dialogue import Reply
from anytod.server.store import Store

MAX_WAITING, MAX_WAITING_PER_SENDER = 500, 50
RESTART = "/restart"

_SENDERS_PER_BATCH = 4


class BusyError(Exception):
    """Too many messages are waiting."""


@dataclass(frozen=True, eq=False)
class _Job:
    sender: str
    text: str
    metadata: Mapping[str, Any]
    answer: Future[Reply | None] = field(default_factory=Future)


class TurnQueue:
    """Takes messages from any thread, and has the bot answer them on a single thread."""

    def __init__(self, load: Callable[[], tuple[Bot, Store]]) -> None:
        """Calls `load` on the bot's thread: a program's SQLite connections cannot change thread."""
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[_Job] = []
        self._lock = threading.Lock()
        self.bot, self.store = self._thread.submit(load).result()

    def submit(self, sender: str, text: str, metadata: Mapping[str, Any]) -> Future[Reply | None]:
        """Queues a message, and returns its future reply. The reply to `/restart` is None."""
        job = _Job(sender, text, metadata)
        job.answer.set_running_or_notify_cancel()  # A client that hangs up does not cancel a turn.
        with self._lock:
            from_sender = sum(other.sender == sender for other in self._waiting)
            if len(self._waiting) >= MAX_WAITING or from_sender >= MAX_WAITING_PER_SENDER:
                raise BusyError
            self._waiting.append(job)
        self._thread.submit(self._work)
        return job.answer

    def _work(self) -> None:
        jobs = self._next_batch()
        try:
            talking = [job for job in jobs if job.text.strip() != RESTART]
            messages = [
                Message(self.store.turns(job.sender), job.text, job.sender, job.metadata)
                for job in talking
            ]
            replies = self.bot.respond(messages)
            for job in jobs:
                reply = next(replies) if job in talking else None
                self.store.append(job.sender, reply)
                job.answer.set_result(reply)
        except BaseException as error:
            for job in jobs:
                if not job.answer.done():
                    job.answer.set_exception(error)

    def _next_batch(self) -> list[_Job]:
        """Takes the oldest waiting message of each of the first few senders."""
        with self._lock:
            oldest: dict[str, _Job] = {}
            for job in self._waiting:
                oldest.setdefault(job.sender, job)
            jobs = list(oldest.values())[:_SENDERS_PER_BATCH]
            self._waiting = [job for job in self._waiting if job not in jobs]
        return jobs
