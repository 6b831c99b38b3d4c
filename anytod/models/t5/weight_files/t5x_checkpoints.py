"""Checkpoints of Google's T5X: Orbax's format, and the legacy one of the public T5 1.1 models."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import jax
import numpy as np
import tensorstore
from flax.serialization import msgpack_restore
from flax.traverse_util import flatten_dict, unflatten_dict

from anytod.devices.network import Params
from anytod.devices.sharding import Layout, placed
from anytod.files import in_bucket
from anytod.models.t5.metadata import T5Metadata
from anytod.models.t5.network import param_shapes
from anytod.weights.checkpoints import METADATA_FILE, Checkpoint
from anytod.weights.shapes import check_shapes, checked
from anytod.weights.trees import explained, read_part, stored_shapes
from anytod.weights.vocabulary import Vocabulary
from anytod.weights.vocabulary_files import read_vocabulary, vocabulary_path


@dataclass(frozen=True)
class T5xCheckpoint:
    """A checkpoint folder that Google's T5X wrote, in either format."""

    path: Path

    @classmethod
    def find(cls, path: Path) -> "T5xCheckpoint | None":
        """Finds the checkpoint at `path`, or the newest checkpoint inside that folder."""
        for folder in (path, *(newest.path for newest in Checkpoint.all_in(path)[-1:])):
            has_arrays = (folder / "state").is_dir() or (folder / "checkpoint").exists()
            if has_arrays and not (folder / METADATA_FILE).exists():
                return cls(folder)
        return None

    def step(self) -> int:
        if self._legacy:
            return int(self._legacy["state"]["step"])
        return int(self._orbax_state["step"])

    def shapes(self) -> Params:
        """The shapes of the parameters. Reads no array."""
        if not self._legacy:
            return flatten_dict(stored_shapes(self.path / "state", "target"), sep="/")
        return {
            name: self._opened(leaf) if isinstance(leaf, dict) else leaf
            for name, leaf in _leaves(self._legacy["target"]).items()
        }

    def params(self, expected: Params, layout: Layout | None) -> Params:
        if self._legacy:
            weights = self._read(self._legacy["target"])
            return placed(checked(weights, expected, str(self.path)), layout)
        shapes = self.shapes()
        check_shapes(shapes, expected, str(self.path))
        shardings = layout and unflatten_dict(layout.shardings(shapes), sep="/")
        return flatten_dict(read_part(self.path / "state", "target", shardings), sep="/")

    def statistics(self) -> Params:
        """Reads Adafactor's statistics, named like `<parameter>/v_row`. They are small vectors."""
        if self._legacy:
            return dict(self._read(self._legacy["state"]["param_states"]))
        return flatten_dict(self._orbax_state["param_states"], sep="/")

    @cached_property
    def _orbax_state(self) -> Any:
        return read_part(self.path / "state", "state")

    @cached_property
    def _legacy(self) -> Any:
        """The legacy tree, or None for Orbax. A large array's leaf describes its zarr folder."""
        if (self.path / "state").is_dir():
            return None
        with explained(self.path):
            stored = msgpack_restore((self.path / "checkpoint").read_bytes())["optimizer"]
            return {part: stored[part] for part in ("target", "state")}

    def _read(self, tree: Any) -> Iterator[tuple[str, np.ndarray]]:
        for name, leaf in _leaves(tree).items():
            yield name, self._zarr(leaf) if isinstance(leaf, dict) else leaf

    def _folder(self, spec: dict[str, Any]) -> Path:
        return self.path / Path(spec.get("path") or spec["kvstore"].get("path", "")).name

    def _opened(self, spec: dict[str, Any]) -> tensorstore.TensorStore:
        folder = self._folder(spec)
        store = f"{folder}/" if in_bucket(folder) else {"driver": "file", "path": f"{folder}/"}
        with explained(folder):
            # A chunk that a download lost would otherwise read as zeros.
            options = {"driver": "zarr", "kvstore": store, "fill_missing_data_reads": False}
            return tensorstore.open(options).result()

    def _zarr(self, spec: dict[str, Any]) -> np.ndarray:
        opened = self._opened(spec)
        with explained(self._folder(spec)):
            array = opened.read().result()
        # T5X stored bfloat16 as uint16 before zarr had that type.
        is_bits = array.dtype == np.uint16
        return np.asarray(array.view(jax.numpy.bfloat16) if is_bits else array, np.float32)


def _leaves(tree: Any) -> dict[str, Any]:
    return flatten_dict(tree, sep="/", is_leaf=lambda _, node: "kvstore" in node)


@dataclass(frozen=True)
class T5xWeights:
    """A T5X checkpoint plus the network and vocabulary from our gin files, which T5X omits."""

    checkpoint: T5xCheckpoint
    described: T5Metadata
    vocabulary_source: str

    @property
    def path(self) -> Path:
        return self.checkpoint.path

    def step(self) -> int:
        return self.checkpoint.step()

    def metadata(self) -> T5Metadata:
        return self.described

    def vocabulary(self) -> Vocabulary:
        return read_vocabulary(vocabulary_path(self.vocabulary_source))

    def merged_weights(self, layout: Layout | None = None) -> Iterator[tuple[str, np.ndarray]]:
        return iter(self.checkpoint.params(param_shapes(self.described.network), layout).items())
