"""Runs each sender's messages in order, and those of different senders side by side."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from anytod.server.errors import BusyError
from anytod.server.monitoring import SLOW_SECONDS
from anytod.server.threads import fulfil, start_thread

T = TypeVar("T")

MAX_WAITING, MAX_WAITING_PER_SENDER = 500, 50


@dataclass(frozen=True)
class _Job:
    work: Callable[[], Any]
    outcome: Future[Any] = field(default_factory=Future)
    arrived: float = field(default_factory=time.monotonic)


class TurnQueue:
    """Each sender who is waiting has a thread, which ends with their last message."""

    def __init__(self) -> None:
        self._lines: dict[str, deque[_Job]] = {}
        self._changed = threading.Condition()
        self.waiting = 0

    @property
    def status(self) -> str:
        with self._changed:
            oldest = min((line[0].arrived for line in self._lines.values()), default=None)
        if self.waiting >= MAX_WAITING:
            return "full"
        return "slow" if oldest and time.monotonic() - oldest > SLOW_SECONDS else "ok"

    def submit(self, sender: str, work: Callable[[], T]) -> Future[T]:
        job = _Job(work)
        job.outcome.set_running_or_notify_cancel()  # A client that hangs up does not cancel a turn.
        with self._changed:
            line = self._lines.get(sender, deque())
            if self.waiting >= MAX_WAITING or len(line) >= MAX_WAITING_PER_SENDER:
                raise BusyError
            if not line:
                start_thread("turn", partial(self._work, sender))
            line.append(job)
            self._lines[sender] = line
            self.waiting += 1
        return job.outcome

    def wait_until_empty(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self.waiting, seconds)

    def _work(self, sender: str) -> None:
        with self._changed:
            line = self._lines[sender]
        while True:
            fulfil(line[0].outcome, line[0].work)
            with self._changed:
                line.popleft()
                self.waiting -= 1
                self._changed.notify_all()
                if not line:
                    del self._lines[sender]
                    return
