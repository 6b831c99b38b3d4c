"""Lets the threads of many turns share one model, which reads their messages in batches."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from anytod.agent import Choice, Context, Selected, Selector, Tracked, Tracker
from anytod.agent.selector import FirstRecommended
from anytod.server.errors import ModelError
from anytod.server.monitoring import SLOW_SECONDS, log_fault
from anytod.server.threads import SingleThread

_TURNS_PER_BATCH = 4
_FAILURES_THAT_COUNT = 3


@dataclass(frozen=True)
class _Job:
    questions: Sequence[Any]
    answers: Future[list[Any]] = field(default_factory=Future)


class SharedModel(Tracker, Selector):
    """Loads a tracker, and uses it from one thread only."""

    def __init__(self, load: Callable[[], Tracker]) -> None:
        self._thread = SingleThread("model")
        self._tracker = self._thread.submit(load).result()
        self._trackings, self._selections = deque[_Job](), deque[_Job]()
        self._busy_since: float | None = None
        self._failures_in_a_row, self._last_failure = 0, 0.0

    @property
    def history_length(self) -> int:
        return self._tracker.history_length

    @property
    def status(self) -> str:
        """Failures lapse, since a server that is reported unwell may get no more messages."""
        now, busy_since = time.monotonic(), self._busy_since
        if busy_since and now - busy_since > SLOW_SECONDS:
            return "stuck"
        is_recent = now - self._last_failure < SLOW_SECONDS
        return "failing" if is_recent and self._failures_in_a_row >= _FAILURES_THAT_COUNT else "ok"

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        return self._wait_in(self._trackings, contexts)

    def select(self, choices: Sequence[Choice]) -> list[Selected]:
        if not isinstance(self._tracker, Selector):
            return FirstRecommended().select(choices)
        return self._wait_in(self._selections, choices)

    def close(self) -> None:
        self._thread.retire()

    def _wait_in(self, line: deque[_Job], questions: Sequence[Any]) -> list[Any]:
        line.append(job := _Job(questions))
        self._thread.submit(self._work)
        return job.answers.result()

    def _work(self) -> None:
        # A turn that selects holds the program, so it goes first.
        if self._selections and isinstance(self._tracker, Selector):
            self._answer([self._selections.popleft()], self._tracker.select)
        elif count := min(len(self._trackings), _TURNS_PER_BATCH):
            self._answer([self._trackings.popleft() for _ in range(count)], self._tracker.track)

    def _answer(self, jobs: list[_Job], ask: Callable[[Any], list[Any]]) -> None:
        questions = [question for job in jobs for question in job.questions]
        self._busy_since = time.monotonic()
        try:
            answers = [answer for answer, _ in zip(ask(questions), questions, strict=True)]
            self._count(is_failure=not any(answer.read for answer in answers))
        except BaseException as error:
            return self._fail(jobs, ask, error)
        finally:
            self._busy_since = None
        remaining = iter(answers)
        for job in jobs:
            job.answers.set_result([next(remaining) for _ in job.questions])

    def _fail(
        self, jobs: list[_Job], ask: Callable[[Any], list[Any]], error: BaseException
    ) -> None:
        if len(jobs) > 1:  # One message must not fail the others in its batch.
            for job in jobs:
                self._answer([job], ask)
        else:
            self._count(is_failure=True)
            log_fault("The model failed", error)
            jobs[0].answers.set_exception(ModelError())

    def _count(self, is_failure: bool) -> None:
        self._failures_in_a_row = self._failures_in_a_row + 1 if is_failure else 0
        self._last_failure = time.monotonic()
