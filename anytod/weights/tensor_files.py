"""The tensors of a model in Transformers' layout: safetensors or PyTorch's, whole or sharded."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
import safetensors

from anytod.errors import InputError
from anytod.files import home_expanded, read_json
from anytod.weights import hub, pytorch_files

_PATTERNS = ("model*.safetensors", "pytorch_model*.bin")
_ON_THE_HUB = (
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
)


def tensors(source: str) -> Iterator[tuple[str, np.ndarray]]:
    """Reads the tensors of a folder or a hub model, one at a time."""
    for path in _paths(source):
        yield from pytorch_files.tensors(path) if path.suffix == ".bin" else _safetensors(path)


def shapes(source: str) -> dict[str, tuple[int, ...]] | None:
    """Reads the shapes from the files' headers. Returns None for files not yet downloaded."""
    if not hub.is_folder(source) and hub.needs_download(source, _names_on_the_hub(source)):
        return None
    found: dict[str, tuple[int, ...]] = {}
    for path in _paths(source):
        found |= pytorch_files.shapes(path) if path.suffix == ".bin" else _safetensors_shapes(path)
    return found


def _paths(source: str) -> list[Path]:
    if not hub.is_folder(source):
        names = _names_on_the_hub(source)
        folder = hub.model_folder(source, *names)
        return [folder / name for name in names]
    for pattern in _PATTERNS:
        if paths := sorted(home_expanded(source).glob(pattern)):
            return paths
    raise _no_weights(source)


@dataclass(frozen=True)
class _Index:
    weight_map: dict[str, str]


def _names_on_the_hub(source: str) -> list[str]:
    if not (name := hub.first_offered(source, _ON_THE_HUB)):
        raise _no_weights(source)
    if not name.endswith(".json"):
        return [name]
    index = read_json(hub.model_folder(source, name) / name, _Index)
    return sorted(set(index.weight_map.values()))


def _no_weights(source: str) -> InputError:
    return InputError(f"{source}: holds no checkpoint, model.safetensors or pytorch_model.bin")


def _safetensors(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    for name in _safetensors_shapes(path):
        # Reopens the file for each tensor: while it is open, the pages read count as our memory.
        with _opened(path) as file:
            tensor = file.get_tensor(name)
        yield name, tensor


def _safetensors_shapes(path: Path) -> dict[str, tuple[int, ...]]:
    with _opened(path) as file:
        names = file.keys()
        return {name: tuple(file.get_slice(name).get_shape()) for name in names}


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with safetensors.safe_open(path, framework="numpy") as file:
            yield file
    except safetensors.SafetensorError as error:
        raise InputError(f"{path}: truncated or not safetensors: {error}") from error
