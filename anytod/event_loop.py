"""Lets plain code wait for a coroutine, whether or not its own thread runs an event loop."""

import asyncio
import threading
from collections.abc import Awaitable
from concurrent import futures
from concurrent.futures import Future
from functools import cache
from typing import TypeVar

T = TypeVar("T")

_MOST_THREADS = 1000


class BackgroundLoop:
    """An event loop on a thread of its own. Its coroutines can share an async client."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        # `to_thread` and name look-ups use it. A few hung calls would fill the default one.
        self._loop.set_default_executor(futures.ThreadPoolExecutor(_MOST_THREADS))
        self.thread = threading.Thread(target=self._run, name="anytod-async", daemon=True)
        self.thread.start()

    def outcome_of(self, work: Awaitable[T], seconds: float | None = None) -> Future[T] | None:
        """Stops the work when the time runs out. The outcome is then None if it had begun.

        If it had not, the outcome is a cancelled future.
        """
        outcome: Future[T] = Future()

        async def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(await work)
                except BaseException as error:  # Left to itself, SystemExit would stop the loop.
                    outcome.set_exception(error)

        task = asyncio.run_coroutine_threadsafe(run(), self._loop)
        if futures.wait([outcome], seconds).done:
            return outcome
        has_begun = not outcome.cancel()
        task.cancel()
        return None if has_begun else outcome

    def responds_within(self, seconds: float) -> bool:
        """False if a coroutine is blocking the loop."""
        answered = threading.Event()
        self._loop.call_soon_threadsafe(answered.set)
        return answered.wait(seconds)

    def close_after(self, seconds: float) -> None:
        self._loop.call_soon_threadsafe(self._loop.call_later, seconds, self._loop.stop)

    def _run(self) -> None:
        self._loop.run_forever()
        self._loop.close()


def wait_for(work: Awaitable[T]) -> T:
    outcome = _shared_loop().outcome_of(work)
    assert outcome  # There is no time limit.
    return outcome.result()


_shared_loop = cache(BackgroundLoop)
