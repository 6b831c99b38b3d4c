"""Writes checkpoints while training goes on."""

import contextlib
import dataclasses
import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self

import orbax.checkpoint as ocp

from anytod.devices import cluster
from anytod.errors import InputError, first_line
from anytod.files import in_bucket, remove_folder, resolved
from anytod.training.trainer import TrainState
from anytod.weights.checkpoints import METADATA_FILE, VERSION, Checkpoint


class CheckpointWriter:
    """Saves checkpoints in the background, one at a time. Leaving the `with` waits for the last."""

    def __init__(
        self,
        model_dir: Path,
        family: str,
        metadata: Any,
        files: Mapping[str, bytes],
        after_each: Callable[[], None],
    ) -> None:
        """The leader calls `after_each` in the background, once a checkpoint is whole."""
        self._model_dir, self._files = model_dir, files
        recipe_fields = dataclasses.asdict(metadata)
        if clashes := recipe_fields.keys() & {"version", "step", "family"}:
            raise InputError(f"a recipe's metadata cannot have a field called {min(clashes)!r}")
        self._metadata = {"family": family, **recipe_fields}
        self._after_each = after_each
        newest = Checkpoint.newest_in(model_dir)
        self._step = newest.step() if newest else None
        self._orbax, self._background = ocp.StandardCheckpointer(), ThreadPoolExecutor(1)
        self._saving: Future[None] | None = None
        self._remove_partial_saves()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._background.shutdown()
        try:
            self._wait()
        finally:
            self._remove_partial_saves()
        self._orbax.close()

    def save(self, state: TrainState, files: Mapping[str, bytes]) -> None:
        """Returns once the state has left the devices. A step is saved only once.

        `files` go into this checkpoint, beside those that every checkpoint holds.
        """
        if self._step == int(state["step"]):
            return
        self._wait()
        self._step = int(state["step"])
        with self._save_errors():
            if cluster.is_leader():
                remove_folder(self._path)  # Only a half-written checkpoint can be there.
                self._scratch.mkdir()
            cluster.wait_for_all("checkpoint folder")
            self._orbax.save(resolved(self._scratch / "state"), state)
        self._saving = self._background.submit(self._finish, {**self._files, **files})

    def check(self) -> None:
        """Raises if the save that is under way has failed."""
        if self._saving and self._saving.done():
            self._wait()

    def _wait(self) -> None:
        if self._saving:
            with self._save_errors():
                self._saving.result()

    def _remove_partial_saves(self) -> None:
        if cluster.is_leader():
            for folder in self._model_dir.glob(".checkpoint_*.partial"):
                shutil.rmtree(folder, ignore_errors=True)

    @property
    def _path(self) -> Path:
        return self._model_dir / f"checkpoint_{self._step}"

    @property
    def _scratch(self) -> Path:
        """The folder that a checkpoint is written in before it is renamed.

        A bucket cannot rename a folder, so there it is written in place, with `anytod.json` last.
        """
        if in_bucket(self._model_dir):
            return self._path
        return self._model_dir / f".{self._path.name}.partial"

    def _finish(self, files: Mapping[str, bytes]) -> None:
        self._orbax.wait_until_finished()  # Waits for every process's shards.
        if not cluster.is_leader():
            return
        fields = {"version": VERSION, "step": self._step, **self._metadata}
        for name, content in files.items():
            (self._scratch / name).write_bytes(content)
        (self._scratch / METADATA_FILE).write_text(json.dumps(fields, indent=2) + "\n")
        if self._scratch != self._path:
            self._scratch.rename(self._path)
        self._after_each()

    @contextlib.contextmanager
    def _save_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Orbax and TensorStore raise many kinds.
            cause = "the disk is full" if "No space left" in str(error) else first_line(error)
            raise InputError(
                f"cannot save {self._path}: {cause}; the earlier checkpoints are unharmed"
            ) from error
