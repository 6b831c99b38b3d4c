"""Our checkpoints: a folder with the train state, the vocabulary and a description."""

import contextlib
import dataclasses
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jax
import numpy as np
import orbax.checkpoint as ocp

from anytod.engine.trainer import TrainState
from anytod.engine.vocabularies import VOCABULARY_FILE, read_vocabulary
from anytod.engine.weights import check_shapes
from anytod.errors import InputError, first_line
from anytod.files import new_folder, read_json
from anytod.models import lora
from anytod.models.config import Params, T5Config
from anytod.models.t5 import param_shapes
from anytod.models.vocabulary import Vocabulary

VERSION = 1

_DESCRIPTION_FILE = "anytod.json"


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
    def newest_in(cls, model_dir: Path) -> "Checkpoint | None":
        return next(reversed(cls.all_in(model_dir)), None)

    @classmethod
    def find(cls, path: Path) -> "Checkpoint | None":
        """The checkpoint at `path`, or the newest one in it, if that is one of ours."""
        candidates = (cls(path), *cls.all_in(path)[-1:])
        return next((one for one in candidates if (one.path / _DESCRIPTION_FILE).exists()), None)

    @classmethod
    def save(
        cls, model_dir: Path, state: TrainState, description: Description, vocabulary: Vocabulary
    ) -> "Checkpoint":
        step = int(state["step"])
        path = model_dir / f"checkpoint_{step}"
        with new_folder(path) as folder, ocp.StandardCheckpointer() as checkpointer:
            checkpointer.save((folder / "state").resolve(), state)
            fields = {"version": VERSION, "step": step, **dataclasses.asdict(description)}
            (folder / _DESCRIPTION_FILE).write_text(json.dumps(fields, indent=2) + "\n")
            (folder / VOCABULARY_FILE).write_bytes(vocabulary.model)
        return cls(path)

    def step(self) -> int:
        return self._header().step

    def description(self) -> Description:
        self._header()
        return read_json(self.path / _DESCRIPTION_FILE, Description)

    def vocabulary(self) -> Vocabulary:
        return read_vocabulary(self.path / VOCABULARY_FILE)

    def params(self) -> Params:
        """As NumPy arrays, whatever devices saved them."""
        shapes = param_shapes(self.description().network)
        params: Params = read_arrays(self.path / "state", "params")["params"]
        check_shapes(params, shapes, str(self.path))
        return params

    def merged_weights(self) -> Iterator[tuple[str, np.ndarray]]:
        params = self.params()
        return lora.folded(params.items(), params)

    def state(self, template: TrainState) -> TrainState:
        self._header()
        with _explained(self.path), ocp.StandardCheckpointer() as checkpointer:
            state: TrainState = checkpointer.restore((self.path / "state").resolve(), template)
        return state

    def _header(self) -> "_Header":
        header = read_json(path := self.path / _DESCRIPTION_FILE, _Header)
        if header.version > VERSION:
            raise InputError(f"{path}: format version {header.version} needs a newer anytod")
        return header


@dataclass(frozen=True)
class _Header:
    version: int
    step: int


def read_arrays(folder: Path, *parts: str) -> dict[str, Any]:
    """The named top-level parts of an Orbax tree, as NumPy arrays."""
    with _explained(folder), ocp.PyTreeCheckpointer() as checkpointer:
        stored = checkpointer.metadata(folder.resolve()).item_metadata.tree
        wanted = {part: stored[part] for part in parts}
        as_numpy = jax.tree.map(lambda _: ocp.RestoreArgs(restore_type=np.ndarray), wanted)
        arguments = ocp.args.PyTreeRestore(wanted, restore_args=as_numpy, partial_restore=True)
        return dict(checkpointer.restore(folder.resolve(), arguments))


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Orbax and TensorStore raise many kinds, plain Exception too.
        cause = first_line(error.__cause__ or error)
        raise InputError(f"{path}: damaged or incomplete checkpoint: {cause}") from error
