"""Threads that cannot keep a process alive. Python waits at exit for those of an executor."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


def start_thread(name: str, work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, name=f"anytod-{name}", daemon=True)
    thread.start()
    return thread


class SingleThread:
    """Runs the functions that it is given in order, all on one thread."""

    def __init__(self, name: str) -> None:
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]
        self._jobs = queue.SimpleQueue()
        self.thread = start_thread(name, self._work)

    def submit(self, function: Callable[[], T]) -> Future[T]:
        outcome: Future[T] = Future()
        self._jobs.put((function, outcome))
        return outcome

    def retire(self) -> None:
        """The thread ends when it has done what it was given."""
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            fulfil(job[1], job[0])
            del job  # It holds what a user said, and the next job may be long in coming.


def fulfil(outcome: Future[T], function: Callable[[], T]) -> None:
    try:
        outcome.set_result(function())
    except BaseException as error:
        outcome.set_exception(error)
