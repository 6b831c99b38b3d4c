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
    """`SummaryWriter` writes in a thread, whose death on a full disk would hang the run."""

    def __init__(self, folder: Path, first_step: int) -> None:
        folder.mkdir(exist_ok=True)
        self._folder, self._file = folder, EventsWriter(str(folder / "events"))
        # Hides what an earlier attempt logged after its last checkpoint.
        self._write(Event(step=first_step, session_log=SessionLog(status=SessionLog.START)))

    def add(self, step: int, scalars: Mapping[str, float]) -> None:
        self._write(*(Event(step=step, summary=scalar(*pair)) for pair in scalars.items()))

    def close(self) -> None:
        with contextlib.suppress(Exception):  # The write that failed has said so.
            self._file.close()
        del self._file  # For a bucket it uploads once more, which it cannot do as Python exits.

    def _write(self, *events: Event) -> None:
        try:
            for event in events:
                event.wall_time = time.time()
                self._file.write_event(event)
            self._file.flush()
        except (
            Exception
        ) as error:  # Of the disk, or of a bucket's client. Neither is worth the run.
            _log.warning("Cannot write to %s: %s", self._folder, first_line(error))
