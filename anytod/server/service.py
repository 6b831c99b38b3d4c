"""A bot at work: its program, its model, its store and its queue, with no word of HTTP."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from anytod.agent import Tracker
from anytod.bots.bot import Bot
from anytod.bots.folder import Definition
from anytod.server.answering import Answer, Answerer, Request
from anytod.server.errors import BusyError, RefusedError, StoreError
from anytod.server.monitoring import Monitor, log_fault
from anytod.server.program_host import ProgramHost
from anytod.server.shared_model import SharedModel
from anytod.server.store import Store
from anytod.server.threads import start_thread
from anytod.server.turn_queue import TurnQueue

_RENEW_SECONDS, _TIDY_SECONDS, _COMPACT_SECONDS = 1, 60, 3600

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    """An idle time or a retention of 0 is for ever. docs/serving.md explains each setting."""

    store: str | None = None
    secret_key: str | None = None
    call_seconds: float = 10
    idle_seconds: float = 3600
    retention_seconds: float = 0


class Service:
    """Takes messages from any thread, and answers each only when its turn is stored."""

    def __init__(
        self, folder: Path, load_tracker: Callable[[Definition], Tracker], settings: Settings
    ) -> None:
        self.settings, self._stopping, self._closed = settings, threading.Event(), threading.Event()
        self.queue = TurnQueue()
        self.monitor = Monitor(lambda: self.queue.waiting)
        self._program = ProgramHost(folder, settings.call_seconds, self.monitor.reloads.inc)
        self.bot = bot = self._program.bot
        address = settings.store or str(bot.folder / "conversations.sqlite")
        self.store = Store(address, bot.schema, settings.secret_key)
        self._model = SharedModel(partial(load_tracker, bot))
        self._answerer = Answerer(
            Bot(bot, self._model), self._program, self.store, settings.idle_seconds, self._stopping
        )
        for seconds, chore in (
            (_RENEW_SECONDS, self.store.renew_holds),
            (_TIDY_SECONDS, self.tidy),
            (_COMPACT_SECONDS, self.store.compact),
        ):
            _do_chore(chore)
            start_thread("chores", partial(self._repeat, chore, seconds))

    def submit(self, request: Request) -> Future[Answer]:
        """Raises `BusyError` at once if the queue is full."""
        try:
            return self.queue.submit(request.sender, partial(self._turn, request))
        except BusyError:
            self.monitor.count(BusyError.outcome)
            raise

    def health(self) -> dict[str, str]:
        """Each part is "ok", or has a word for what is wrong."""
        try:
            self.store.check()
            store = "ok"
        except StoreError as error:
            _log.error("%s", error)
            store = "unavailable"
        return {
            "model": self._model.status,
            "program": self._program.status,
            "queue": "stopping" if self._stopping.is_set() else self.queue.status,
            "store": store,
        }

    def tidy(self) -> None:
        self.store.mask_new_secrets()  # An old backup may have taken the store's place.
        if self.settings.idle_seconds:
            self.store.forget_secrets_older_than(self.settings.idle_seconds)
        if self.settings.retention_seconds:
            self.store.erase_older_than(self.settings.retention_seconds)

    def stop(self) -> None:
        """From now on, a turn is refused unless one of its calls has begun."""
        self._stopping.set()

    def close(self) -> None:
        self.stop()
        self._closed.set()
        self._model.close()
        self.store.close()

    def _turn(self, request: Request) -> Answer:
        try:
            answer = self._answerer.answer(request)
        except Exception as error:
            if not isinstance(error, RefusedError):
                log_fault("A turn went wrong", error)
            refusal = error if isinstance(error, RefusedError) else RefusedError()
            self.monitor.turn_ended(refusal.outcome, time.time() - request.arrived)
            raise refusal from None
        selected = answer.reply.selected if answer.reply else ()
        self.monitor.turn_ended(answer.outcome, time.time() - request.arrived, answer.row, selected)
        return answer

    def _repeat(self, chore: Callable[[], None], seconds: float) -> None:
        while not self._closed.wait(seconds):
            _do_chore(chore)


def _do_chore(chore: Callable[[], None]) -> None:
    """A chore that fails is tried again at its next time."""
    try:
        chore()
    except StoreError as error:
        _log.error("%s", error)
    except Exception as error:
        log_fault("A chore went wrong", error)
