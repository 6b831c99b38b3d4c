"""Caches each model's conversion to 8 bits, so that a model is converted only once."""

import contextlib
import hashlib
import json
import logging
import os
import signal
import subprocess
import sys
import zlib
from dataclasses import dataclass
from pathlib import Path

import filelock

from anytod.errors import InputError
from anytod.files import cache_folder, read_json, remove_folder

VERSION = 3
"""Goes into each folder's name, so that raising it makes every model convert again."""

MANIFEST_FILE, VOCABULARY_FILE = "manifest.json", "spiece.model"
ENCODER_FILE, MEMORY_FILE, STEP_FILE = "encoder.onnx", "memory.onnx", "step.onnx"
EMBEDDINGS_FILE, EMBEDDING_SCALES_FILE = "embeddings.npy", "embedding_scales.npy"

_MOST_KEPT = 4

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Manifest:
    """Describes a converted model, in a file that is stored beside it."""

    signature: str
    format: str
    checksums: dict[str, int]
    """The CRC-32 of every other file in the folder, by file name."""


@dataclass(frozen=True)
class Conversion:
    """A cached folder that holds a model in 8 bits."""

    folder: Path
    signature: str
    format: str

    @property
    def vocabulary(self) -> Path:
        return self.folder / VOCABULARY_FILE


def checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 22):
            total = zlib.crc32(chunk, total)
    return total


def found(model: Path) -> Conversion | None:
    """Returns the cached conversion of an adapter or a checkpoint, unless missing or damaged."""
    try:
        folder = _folder_of(model)
        manifest = read_json(folder / MANIFEST_FILE, Manifest)
        if any(checksum(folder / name) != known for name, known in manifest.checksums.items()):
            return None
    except (InputError, OSError):
        return None
    # Marks the folder as recently used. In a container image, the cache may be read-only.
    with contextlib.suppress(OSError):
        os.utime(folder)
    return Conversion(folder, manifest.signature, manifest.format)


def converted(model: Path) -> Conversion:
    """Converts the adapter or the checkpoint, unless that has been done."""
    if conversion := found(model):
        return conversion
    folder = _folder_of(model)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # One conversion at a time, so that whatever is half-written can be deleted.
        with filelock.FileLock(folder.parent / "lock"):
            if not found(model):
                _make_room(folder)
                _log.info("Converting %s to 8 bits, once, into %s", model.name, folder.parent)
                _convert(model, folder)
    except OSError as error:
        raise InputError(
            f"cannot write to {folder.parent}: {error.strerror}; XDG_CACHE_HOME moves that folder"
        ) from error
    if not (conversion := found(model)):
        raise InputError(f"{model} changed while it was converted; try again")
    return conversion


def _folder_of(model: Path) -> Path:
    """Names the cache folder by a hash of the adapter, or of the checkpoint's save record."""
    record = model / "state" / "_CHECKPOINT_METADATA" if model.is_dir() else model
    with record.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:24]
    return cache_folder() / "int8" / f"v{VERSION}-{digest}"


def _make_room(folder: Path) -> None:
    """Deletes the conversions that are damaged, half-written or least recently used."""
    for leftover in (folder, *folder.parent.glob(".*.partial")):
        remove_folder(leftover)
    newest_first = sorted(folder.parent.glob("v*-*"), key=lambda path: -path.stat().st_mtime)
    for unused in newest_first[_MOST_KEPT - 1 :]:
        remove_folder(unused)


def _convert(model: Path, folder: Path) -> None:
    """Converts in a child process, so that JAX and the float32 weights are freed when it ends."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "anytod.models.t5.int8.conversion",
        str(model),
        str(folder),
    ]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    if done.returncode == -signal.SIGKILL:
        raise InputError(f"the system stopped the conversion of {model}, likely for lack of memory")
    if done.returncode:
        cause = json.loads(done.stdout) if done.stdout else f"cannot convert {model}; see above"
        raise InputError(cause)
