"""Reads the tensors that `torch.save` wrote, one at a time and without PyTorch.

Such a file holds a pickle that describes each tensor as a view of a storage, and the storages'
raw bytes. Since PyTorch 1.6 they are members of an uncompressed zip archive. Before, they simply
followed one another.
"""

import contextlib
import io
import math
import pickle
import struct
import zipfile
from collections import OrderedDict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import ml_dtypes
import numpy as np

from anytod.errors import InputError, first_line

_ZIP_MAGIC = b"PK\x03\x04"
_LEGACY_MAGIC = 0x1950A86A20F9469CFC6C
_DTYPES: dict[str, np.dtype] = {
    "FloatStorage": np.dtype(np.float32),
    "DoubleStorage": np.dtype(np.float64),
    "HalfStorage": np.dtype(np.float16),
    "BFloat16Storage": np.dtype(ml_dtypes.bfloat16),
    "LongStorage": np.dtype(np.int64),
    "IntStorage": np.dtype(np.int32),
    "ByteStorage": np.dtype(np.uint8),
    "BoolStorage": np.dtype(np.bool_),
}


def shapes(path: Path) -> dict[str, tuple[int, ...]]:
    with _opened(path) as file:
        views, _ = _contents(file)
        return {name: view.shape for name, view in views.items()}


def tensors(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    with _opened(path) as file:
        views, starts = _contents(file)
        for name, view in views.items():
            dtype = _DTYPES[view.storage.kind]
            # The file is not memory-mapped, or the pages read would count as the process's memory.
            file.seek(starts[view.storage.key] + view.offset * dtype.itemsize)
            data = np.fromfile(file, np.uint8, view.span() * dtype.itemsize)
            strides = [stride * dtype.itemsize for stride in view.strides]
            yield name, np.ndarray(view.shape, dtype, data, strides=strides)


class _Storage(NamedTuple):
    kind: str
    key: str
    elements: int

    def size(self) -> int:
        return self.elements * _DTYPES[self.kind].itemsize


class _View(NamedTuple):
    storage: _Storage
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def span(self) -> int:
        """Counts the storage's elements from the view's first element to its last."""
        steps = zip(self.shape, self.strides, strict=True)
        return 0 if 0 in self.shape else 1 + sum((size - 1) * stride for size, stride in steps)

    def is_within_storage(self) -> bool:
        end = self.offset + max(self.span(), math.prod(self.shape))
        return min((self.offset, *self.shape, *self.strides)) >= 0 and end <= self.storage.elements


class _Unpickler(pickle.Unpickler):
    """Imports nothing, so that a file can run no code. Each allowed name gets a stand-in."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        self.storages: dict[str, _Storage] = {}

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda *fields: _View(*fields[:4])
            case "torch._utils", "_rebuild_parameter":
                return lambda view, *_: view
            case "torch", _ if name in _DTYPES:
                return name
        raise ValueError(f"it holds {module}.{name}, and only plain tensors are read")

    def persistent_load(self, pid: Any) -> _Storage:
        _, kind, key, _device, elements, *_ = pid
        return self.storages.setdefault(key, _Storage(kind, key, elements))


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except Exception as error:  # A damaged pickle can raise nearly anything.
        cause = first_line(error)
        raise InputError(f"{path}: truncated or not PyTorch weights: {cause}") from error


def _contents(file: BinaryIO) -> tuple[dict[str, _View], dict[str, int]]:
    """Returns the tensors' views by name, and the file offset at which each storage starts."""
    is_zip = file.read(len(_ZIP_MAGIC)) == _ZIP_MAGIC
    file.seek(0)
    views, starts = _zip_contents(file) if is_zip else _legacy_contents(file)
    if not isinstance(views, dict):
        raise ValueError("it is not a dictionary of tensors")
    length = file.seek(0, io.SEEK_END)
    for name, view in views.items():
        if not isinstance(name, str) or not isinstance(view, _View):
            raise ValueError(f"{name} is not a named tensor")
        if not view.is_within_storage() or starts[view.storage.key] + view.storage.size() > length:
            raise ValueError(f"{name} lacks some of its bytes")
    return views, starts


def _zip_contents(file: BinaryIO) -> tuple[Any, dict[str, int]]:
    with zipfile.ZipFile(file) as archive:
        # All members lie in one top folder, which can have any name.
        members = {member.filename.partition("/")[2]: member for member in archive.infolist()}

    def start(name: str) -> int:
        if members[name].compress_type != zipfile.ZIP_STORED:
            raise ValueError("it was compressed after PyTorch wrote it")
        # The header ends in the lengths of the name and the padding that follow it.
        file.seek(members[name].header_offset)
        lengths: tuple[int, int] = struct.unpack("<26xHH", file.read(30))
        return file.seek(sum(lengths), io.SEEK_CUR)

    if "byteorder" in members:
        start("byteorder")
        if file.read(6) != b"little":
            raise ValueError("it is big-endian")
    start("data.pkl")
    unpickler = _Unpickler(file)
    views = unpickler.load()
    for key, storage in unpickler.storages.items():
        if members[f"data/{key}"].file_size < storage.size():
            raise ValueError(f"storage {key} lacks some of its bytes")
    return views, {key: start(f"data/{key}") for key in unpickler.storages}


def _legacy_contents(file: BinaryIO) -> tuple[Any, dict[str, int]]:
    if _Unpickler(file).load() != _LEGACY_MAGIC:
        raise ValueError("it does not begin as they do")
    _version, _machine = _Unpickler(file).load(), _Unpickler(file).load()
    unpickler = _Unpickler(file)
    views, starts = unpickler.load(), {}
    for key in _Unpickler(file).load():
        starts[key] = file.seek(8, io.SEEK_CUR)  # Skips the storage's count of elements.
        file.seek(unpickler.storages[key].size(), io.SEEK_CUR)
    return views, starts
