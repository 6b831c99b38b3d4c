"""Saves a replay's finished dialogues, so that it can resume after an interruption."""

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
    """Keeps one file of replies for each chunk of dialogues.

    A file's name is a hash of the dialogues' ids and the evaluation's signature. Every process must
    make the same calls.
    """

    folder: Path
    signature: str

    def read(self, dialogues: Sequence[str]) -> Replies | None:
        replies = None
        if (path := self._path(dialogues)).exists():
            try:
                replies = read_json(path, Replies)
            except InputError as error:  # A machine that loses power can leave a file cut short.
                _log.warning("%s; these dialogues are replayed again", error)
        # If any process lacks the replies, all replay: one decoding alone would wait forever.
        return None if cluster.mean(np.array([replies is None]))[0] else replies

    def write(self, dialogues: Sequence[str], replies: Replies) -> None:
        if cluster.is_leader():
            self.folder.mkdir(parents=True, exist_ok=True)
            fields = pydantic.TypeAdapter(Replies).dump_python(replies)
            write_whole(self._path(dialogues), json.dumps(fields))

    def _path(self, dialogues: Sequence[str]) -> Path:
        digest = hashlib.sha256(json.dumps([self.signature, *dialogues]).encode()).hexdigest()
        return self.folder / f"{digest[:24]}.json"
