"""Adapters: one safetensors file with what LoRA added to a published model."""

import dataclasses
import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pydantic
import safetensors
import safetensors.numpy

from anytod.data.exposure import Exposure
from anytod.devices.network import Params
from anytod.devices.sharding import Layout, placed
from anytod.errors import InputError
from anytod.files import in_bucket
from anytod.models.t5.metadata import T5Metadata
from anytod.models.t5.network import lora, param_shapes
from anytod.models.t5.weight_files import huggingface
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from anytod.weights.hub import pinned
from anytod.weights.shapes import check_shapes, checked
from anytod.weights.vocabulary import Vocabulary
from anytod.weights.vocabulary_files import read_vocabulary, vocabulary_path

VERSION = 2


@dataclass(frozen=True)
class _Header:
    base: str
    """A hub name with its revision, or a folder."""
    step: int
    description: T5Metadata
    trained_on: Exposure | None = None


@dataclass(frozen=True)
class Adapter:
    """A file of LoRA's additions, which names the base model that they apply to."""

    path: Path

    @classmethod
    def save(cls, path: Path, checkpoint: T5Checkpoint, base: str) -> "Adapter":
        base, params = pinned(base), checkpoint.params()
        published = huggingface.load_params(base)
        frozen = {name: array for name, array in params.items() if not lora.is_addition(name)}
        check_shapes(published, frozen, base)
        if not all(np.array_equal(published[name], array) for name, array in frozen.items()):
            raise InputError(f"{checkpoint.path} was not trained with LoRA on {base}")
        header = _Header(base, checkpoint.step(), checkpoint.metadata(), checkpoint.exposure())
        return cls._write(path, header, params)

    def save_trained_further(self, path: Path, params: Params, steps: int) -> "Adapter":
        """Writes what this adapter has become after more steps of training."""
        header = self._header()
        return self._write(path, dataclasses.replace(header, step=header.step + steps), params)

    @classmethod
    def _write(cls, path: Path, header: _Header, params: Params) -> "Adapter":
        """Rounds the low-rank matrices to float16, which halves the file."""
        additions = {
            name: np.array(array, np.float16 if name.endswith(("lora_a", "lora_b")) else np.float32)
            for name, array in params.items()
            if lora.is_addition(name)
        }
        metadata = {"anytod": json.dumps({"version": VERSION, **dataclasses.asdict(header)})}
        path.write_bytes(safetensors.numpy.save(additions, metadata))
        return cls(path)

    def base(self) -> str:
        return self._header().base

    def step(self) -> int:
        return self._header().step

    def metadata(self) -> T5Metadata:
        return self._header().description

    def exposure(self) -> Exposure | None:
        return self._header().trained_on

    def vocabulary(self) -> Vocabulary:
        return read_vocabulary(vocabulary_path(self._header().base))

    def check(self) -> None:
        """Checks that the base model is there and fits, without reading its weights."""
        header = self._header()
        stored = huggingface.shapes(header.base) | self._additions()
        check_shapes(stored, param_shapes(header.description.network), str(self.path))

    def params(self, layout: Layout | None = None) -> Params:
        """The base model's parameters, with the additions."""
        return placed(self._weights(self._additions()), layout)

    def merged_weights(self, layout: Layout | None = None) -> Iterator[tuple[str, np.ndarray]]:
        additions = self._additions()
        weights = lora.folded(self._weights(additions), additions)
        return iter(placed(weights, layout).items()) if layout else weights

    def _additions(self) -> Params:
        self._header()
        stored = safetensors.numpy.load_file(self.path)
        return {name: array.astype(np.float32) for name, array in stored.items()}

    def _weights(self, additions: Params) -> Iterator[tuple[str, np.ndarray]]:
        header = self._header()
        weights = itertools.chain(additions.items(), huggingface.weights(header.base))
        return checked(weights, param_shapes(header.description.network), str(self.path))

    def _header(self) -> _Header:
        try:
            with safetensors.safe_open(self.path, framework="numpy") as file:
                fields: dict[str, Any] = json.loads((file.metadata() or {})["anytod"])
            if (version := fields["version"]) > VERSION:
                raise InputError(f"{self.path}: format version {version} needs a newer anytod")
            header = pydantic.TypeAdapter(_Header).validate_python(fields)
        except (safetensors.SafetensorError, KeyError, ValueError, TypeError) as error:
            raise InputError(f"{self.path}: truncated, or not an AnyTOD adapter") from error
        if version < 2:
            return dataclasses.replace(header, description=header.description.as_joined())
        return header


StoredWeights = T5Checkpoint | Adapter


def weights_at(path: Path) -> StoredWeights | None:
    """Finds the adapter or the checkpoint at `path`, or the newest checkpoint inside it."""
    return Adapter(path) if not in_bucket(path) and path.is_file() else T5Checkpoint.find(path)


def find_weights(path: Path) -> StoredWeights:
    """Like `weights_at`, but raises an error if there are no weights."""
    if not (stored := weights_at(path)):
        cause = "holds no AnyTOD checkpoint" if path.exists() else "no such folder or file"
        raise InputError(f"{path}: {cause}")
    return stored
