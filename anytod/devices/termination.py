"""Lets a run finish its step when it is told to stop, as a preempted machine is."""

import contextlib
import logging
import signal
import threading
from collections.abc import Callable, Iterator

import numpy as np

from anytod.devices import cluster
from anytod.errors import Ended

TERMINATED = 128 + signal.SIGTERM


@contextlib.contextmanager
def termination_noted() -> Iterator[Callable[[], bool]]:
    """Yields a test of whether any process has had SIGTERM, so that all stop at the same step."""
    noted = threading.Event()
    previous_handler = signal.signal(signal.SIGTERM, lambda *_: noted.set())

    def is_terminated() -> bool:
        if agreed := bool(cluster.mean(np.array([noted.is_set()]))[0]):
            noted.set()
        return agreed

    try:
        yield is_terminated
    finally:
        # A late signal must not kill a process that the others still wait for.
        signal.signal(signal.SIGTERM, signal.SIG_IGN if noted.is_set() else previous_handler)


def stop_check(is_terminated: Callable[[], bool]) -> Callable[[], None]:
    """A function that ends an evaluation, in all processes at once, after SIGTERM."""

    def check() -> None:
        if is_terminated():
            logging.getLogger(__name__).info("Stopped by SIGTERM during an evaluation")
            raise Ended(TERMINATED)

    return check
