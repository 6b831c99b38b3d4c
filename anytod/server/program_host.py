"""Runs a designer's program on one thread, with a time limit, and replaces it when it is stuck."""

import inspect
import logging
import sys
import threading
import time
from collections.abc import Callable
from concurrent import futures
from pathlib import Path
from typing import Any

from anytod.bots.folder import Definition
from anytod.bots.program_module import forget_modules_of, run_module
from anytod.bots.runner import Convert, Function, Runner, TimeLimitError
from anytod.dialogue import Reply, Turn
from anytod.dialogue.goals import follow_goals
from anytod.event_loop import BackgroundLoop
from anytod.server.threads import SingleThread

MAX_STUCK = 100
"""Python cannot end a thread, so each stuck copy of the program costs memory until it returns."""

_LOOP_PATIENCE_SECONDS = 1

_log = logging.getLogger(__name__)


class _Copy:
    """One load of the program, with its thread. Its SQLite connections work on no other."""

    def __init__(self) -> None:
        self.worker, self._loop = SingleThread("program"), BackgroundLoop()
        self.names: dict[str, Any] = {}
        self._overdue: futures.Future[Any] | None = None
        self._is_loop_suspect = False

    def run(self, work: Callable[[], Any], seconds: float) -> Any:
        outcome = self.worker.submit(work)
        if not futures.wait([outcome], seconds).done:
            self._overdue = outcome
            raise _past_the_limit(seconds)
        return outcome.result()

    def outcome_of(self, work: Any, seconds: float) -> futures.Future[Any]:
        """The outcome is cancelled if another call blocked the loop, so the work never began."""
        outcome = self._loop.outcome_of(work, seconds)
        if not outcome or outcome.cancelled():
            self._is_loop_suspect = True
        if not outcome:
            raise _past_the_limit(seconds)
        return outcome

    def is_stuck(self) -> bool:
        """An `async def` call can block too, with `time.sleep` or a client that is not async."""
        if self._is_loop_suspect:
            self._is_loop_suspect = not self._loop.responds_within(_LOOP_PATIENCE_SECONDS)
        return self._is_loop_suspect or bool(self._overdue and not self._overdue.done())

    def abandon(self, seconds: float) -> None:
        """Async calls that have begun get this long to end."""
        sys.modules.pop(self.names.get("__name__", ""), None)
        self.worker.retire()
        self._loop.close_after(seconds)

    @property
    def has_ended(self) -> bool:
        return not (self.worker.thread.is_alive() or self._loop.thread.is_alive())


class ProgramHost:
    """Holds a bot's definition, and the copy of its program that is in use.

    Attributes:
        lock: A turn holds it from its policy to its last call, except while it awaits one. A
            program with plain functions therefore sees one turn at a time.
    """

    def __init__(self, folder: Path, seconds: float, on_reload: Callable[[], None]) -> None:
        self.seconds, self.lock, self._on_reload = seconds, threading.Lock(), on_reload
        self._has_reload_failed = False
        self._copy, self._abandoned = _Copy(), list[_Copy]()
        started = time.monotonic()
        self.bot = bot = self._copy.worker.submit(lambda: Definition.read(folder)).result()
        self._loading_seconds = seconds + 2 * (time.monotonic() - started)
        functions = {bot.spec.system_actions[name].call: call for name, call in bot.calls.items()}
        self._copy.names = functions | {"policy": bot.policy}
        self._names = {id(function): name for name, function in self._copy.names.items()}

    @property
    def status(self) -> str:
        return "stuck" if self._has_reload_failed and self._copy.is_stuck() else "ok"

    def working_copy_of(self, function: Function) -> tuple[_Copy, Function]:
        """Needs the lock. The old copy, with what it holds in memory, stays if it has come back."""
        if self._copy.is_stuck():
            try:
                self._load_afresh()
            except Exception:
                self._has_reload_failed = True
                raise
        self._has_reload_failed = False
        return self._copy, self._copy.names[self._names[id(function)]]

    def _load_afresh(self) -> None:
        self._abandoned = [copy for copy in self._abandoned if not copy.has_ended]
        if len(self._abandoned) >= MAX_STUCK:
            raise RuntimeError(f"{MAX_STUCK} calls are stuck; restart the server")
        _log.warning("A call is stuck, so program.py is loaded afresh")
        folder, fresh = self.bot.folder.resolve(), _Copy()
        forget_modules_of(folder, list(sys.modules))
        try:
            fresh.names = fresh.run(
                lambda: vars(run_module(folder / "program.py", self.bot.source)),
                self._loading_seconds,
            )
        except Exception as error:  # The caller must not take a time limit for its own call's.
            self._abandon(fresh)
            raise RuntimeError(f"could not load program.py afresh: {error}") from None
        self._abandon(self._copy)
        self._copy = fresh
        self._on_reload()

    def _abandon(self, copy: _Copy) -> None:
        copy.abandon(self.seconds)
        self._abandoned.append(copy)


class HostedRunner(Runner):
    """Runs the functions of one turn. `record` stores the turn before each call begins."""

    def __init__(self, host: ProgramHost, record: Callable[[Reply], None]) -> None:
        self._host, self._record, self._has_lock = host, record, False

    def run(self, function: Function, turn: Turn, convert: Convert) -> Any:
        if function is follow_goals:  # It is ours, so it need not wait for the designer's thread.
            return super().run(function, turn, convert)
        return self._run(function, turn, convert, before=lambda: None)

    def call(
        self, function: Function, turn: Turn, convert: Convert, if_lost: Callable[[], Reply]
    ) -> Any:
        return self._run(function, turn, convert, before=lambda: self._record(if_lost()))

    def release(self) -> None:
        if self._has_lock:
            self._has_lock = False
            self._host.lock.release()

    def _run(
        self, original: Function, turn: Turn, convert: Convert, before: Callable[[], None]
    ) -> Any:
        self._has_lock = self._has_lock or self._host.lock.acquire()
        copy, function = self._host.working_copy_of(original)
        before()

        def begin() -> Any:
            returned = function(turn)
            return returned if inspect.isawaitable(returned) else convert(returned)

        returned = copy.run(begin, self._host.seconds)
        if not inspect.isawaitable(returned):
            return returned
        self.release()
        if not (outcome := copy.outcome_of(returned, self._host.seconds)).cancelled():
            return convert(outcome.result())
        if not (inspect.iscoroutinefunction(function) and inspect.iscoroutine(returned)):
            raise _past_the_limit(self._host.seconds)  # Its plain part has run.
        returned.close()
        return self._run(original, turn, convert, before)


def _past_the_limit(seconds: float) -> TimeLimitError:
    return TimeLimitError(f"passed the limit of {seconds:g} s, so its outcome is unknown")
