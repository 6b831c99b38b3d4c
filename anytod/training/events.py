"""A TensorBoard file, written as the run goes."""

import contextlib
import logging
import time
from collections.abc import Mapping
from pathlib import Path

from tensorboardX.event_file_writer import EventsWriter
from tensorboardX.proto.event_pb2 import Event, SessionLog
from tensorboardX.summary import scalar

from anytod.errors import first_line

_log = logging.getLogger(__name__)


class Events:
    """Writes TensorBoard events from the calling thread.

    `SummaryWriter` uses a thread of its own, which dies on a full disk and hangs the run.
    """

    def __init__(self, folder: Path, first_step: int) -> None:
        folder.mkdir(exist_ok=True)
        self._folder, self._file = folder, EventsWriter(str(folder / "events"))
        # Hides what an earlier attempt logged after its last checkpoint.
        self._write(Event(step=first_step, session_log=SessionLog(status=SessionLog.START)))

    def add(self, step: int, scalars: Mapping[str, float]) -> None:
        self._write(*(Event(step=step, summary=scalar(*pair)) for pair in scalars.items()))

    def close(self) -> None:
        with contextlib.suppress(Exception):  # `_write` has already logged the failure.
            self._file.close()
        # A file in a bucket uploads once more when deleted, which would fail during Python's exit.
        del self._file

    def _write(self, *events: Event) -> None:
        try:
            for event in events:
                event.wall_time = time.time()
                self._file.write_event(event)
            self._file.flush()
        except Exception as error:  # A failed log, on disk or in a bucket, must not end the run.
            _log.warning("Cannot write to %s: %s", self._folder, first_line(error))
