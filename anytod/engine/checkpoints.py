"""Our checkpoints: a folder with the train state, the vocabulary and a description."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import orbax.checkpoint as ocp

from anytod.engine.sharding import Layout
from anytod.engine.trainer import TrainState
from anytod.engine.trees import explained, read_part, stored_shapes
from anytod.engine.vocabularies import VOCABULARY_FILE, read_vocabulary
from anytod.engine.weights import check_shapes
from anytod.errors import InputError
from anytod.files import read_json, remove_folder, resolved
from anytod.models import lora
from anytod.models.config import Params, T5Config
from anytod.models.t5 import param_shapes
from anytod.models.vocabulary import Vocabulary

VERSION = 1

DESCRIPTION_FILE = "anytod.json"

SAM_FORMAT = "sam"
"""Stands where the tasks and checkpoints of AnyTOD name their text format."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Description:
    """What it takes to use the weights."""

    network: T5Config
    format: str
    input_length: int
    target_length: int
    ablations: tuple[str, ...] = ()
    """Those that it was trained with, and so must be evaluated with."""
    task: str | None = None
    """The task or mixture that it was last trained on."""

    @property
    def lengths(self) -> tuple[int, int]:
        return self.input_length, self.target_length


@dataclass(frozen=True)
class Checkpoint:
    path: Path

    @classmethod
    def all_in(cls, model_dir: Path) -> list["Checkpoint"]:
        """Oldest first."""
        steps = [
            (int(match[1]), path)
            for path in model_dir.glob("checkpoint_*")
            if (match := re.fullmatch(r"checkpoint_(\d+)", path.name))
        ]
        return [cls(path) for _, path in sorted(steps)]

    @classmethod
    def finished_in(cls, model_dir: Path) -> list["Checkpoint"]:
        return [one for one in cls.all_in(model_dir) if one.is_finished()]

    @classmethod
    def newest_in(cls, model_dir: Path) -> "Checkpoint | None":
        """The newest that is finished."""
        return next((one for one in reversed(cls.all_in(model_dir)) if one.is_finished()), None)

    @classmethod
    def find(cls, path: Path) -> "Checkpoint | None":
        """The checkpoint at `path`, or the newest one in it, if that is one of ours."""
        if cls(path).is_finished():
            return cls(path)
        if (newest := cls.newest_in(path)) and newest != (last := cls.all_in(path)[-1]):
            _log.warning("%s is half-written, so %s is used", last.path, newest.path.name)
        return newest

    def is_finished(self) -> bool:
        """The description is written last, and deleted first."""
        return (self.path / DESCRIPTION_FILE).exists()

    def delete(self) -> None:
        (self.path / DESCRIPTION_FILE).unlink()
        remove_folder(self.path)

    def step(self) -> int:
        return self._header().step

    def format(self) -> str:
        return self._header().format

    def description(self) -> Description:
        if self.format() == SAM_FORMAT:
            raise InputError(f"{self.path} holds SAM, not T5: it can only be scored on STAR")
        return read_json(self.path / DESCRIPTION_FILE, Description)

    def vocabulary(self) -> Vocabulary:
        return read_vocabulary(self.path / VOCABULARY_FILE)

    def params(self, layout: Layout | None = None) -> Params:
        """As NumPy arrays or in the layout, whatever devices saved them."""
        shapes, folder = param_shapes(self.description().network), self.path / "state"
        check_shapes(stored_shapes(folder, "params"), shapes, str(self.path))
        params: Params = read_part(folder, "params", layout and layout.shardings(shapes))
        return params

    def merged_weights(self, layout: Layout | None = None) -> Iterator[tuple[str, np.ndarray]]:
        params = self.params(layout)
        return lora.folded(params.items(), params)

    def state(self, template: TrainState) -> TrainState:
        self._header()
        with explained(self.path), ocp.StandardCheckpointer() as checkpointer:
            state: TrainState = checkpointer.restore(resolved(self.path / "state"), template)
        return state

    def _header(self) -> "_Header":
        header = read_json(path := self.path / DESCRIPTION_FILE, _Header)
        if header.version > VERSION:
            raise InputError(f"{path}: format version {header.version} needs a newer anytod")
        return header


@dataclass(frozen=True)
class _Header:
    version: int
    step: int
    format: str = ""
