"""A server's log lines and metrics. Neither holds a sender's name or anything that they typed."""

import logging
import traceback
from collections.abc import Callable, Sequence

import prometheus_client as prometheus

SLOW_SECONDS = 60
"""A model or a queue that keeps a message for longer than this is unwell."""

_BUCKETS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)

_log = logging.getLogger(__name__)


class Monitor:
    def __init__(self, waiting: Callable[[], int]) -> None:
        prometheus.disable_created_metrics()
        self._registry = registry = prometheus.CollectorRegistry()
        about = "Messages, by what became of them"
        self._turns = prometheus.Counter("anytod_turns", about, ["outcome"], registry=registry)
        self._turns.labels("answered")
        about = "The time from a message's arrival to its answer"
        self._seconds = prometheus.Histogram(
            "anytod_turn_seconds", about, buckets=_BUCKETS, registry=registry
        )
        about = "Messages that are not answered yet"
        prometheus.Gauge("anytod_waiting_messages", about, registry=registry).set_function(waiting)
        about = "Loads of the program after a call was stuck"
        self.reloads = prometheus.Counter("anytod_program_reloads", about, registry=registry)
        prometheus.ProcessCollector(registry=registry)

    def count(self, outcome: str) -> None:
        self._turns.labels(outcome).inc()

    def turn_ended(
        self, outcome: str, seconds: float, row: int | None = None, selected: Sequence[str] = ()
    ) -> None:
        self.count(outcome)
        self._seconds.observe(seconds)
        line = "turn=%s outcome=%s seconds=%.3f selected=%s"
        _log.info(line, row or "-", outcome, seconds, ",".join(selected) or "-")

    def exposition(self) -> bytes:
        return prometheus.generate_latest(self._registry)


def log_fault(what: str, error: BaseException) -> None:
    """Logs where an error arose. Its message is left out, since it may quote a user."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s: %s, at:\n%s", what, type(error).__name__, frames.rstrip())
