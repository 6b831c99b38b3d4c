"""Keeps the finished dialogues of a replay, so that a preempted one goes on from there."""

import hashlib
import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pydantic

from anytod.devices import cluster
from anytod.dialogue import Reply
from anytod.errors import InputError
from anytod.files import read_json, write_whole

Replies = list[list[Reply]]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Journal:
    """A file for each chunk of dialogues, named after them and after what replayed them.

    Every process must make the same calls.
    """

    folder: Path
    signature: str

    def read(self, dialogues: Sequence[str]) -> Replies | None:
        found = None
        if (path := self._path(dialogues)).exists():
            try:
                found = read_json(path, Replies)
            except InputError as error:  # A machine that loses power can leave a file cut short.
                _log.warning("%s; these dialogues are replayed again", error)
        # A process that decoded alone would wait for the others forever.
        return None if cluster.mean(np.array([found is None]))[0] else found

    def write(self, dialogues: Sequence[str], replies: Replies) -> None:
        if cluster.is_leader():
            self.folder.mkdir(parents=True, exist_ok=True)
            fields = pydantic.TypeAdapter(Replies).dump_python(replies)
            write_whole(self._path(dialogues), json.dumps(fields))

    def _path(self, dialogues: Sequence[str]) -> Path:
        digest = hashlib.sha256(json.dumps([self.signature, *dialogues]).encode()).hexdigest()
        return self.folder / f"{digest[:24]}.json"
