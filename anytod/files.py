"""Paths, JSON read into checked types, and files and folders that appear whole or not at all."""

import contextlib
import functools
import gzip
import importlib.util
import json
import os
import shutil
import uuid
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import pydantic
from etils import epath

from anytod.errors import InputError, first_few

T = TypeVar("T")

MAX_JSON_BYTES = 1 << 30

_adapter: Callable[[Any], pydantic.TypeAdapter[Any]] = functools.cache(pydantic.TypeAdapter)


def home_expanded(path: str) -> Path:
    """Expands `~`. Unlike `Path.expanduser`, it leaves `~name` alone if there is no such user."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def cache_folder() -> Path:
    return home_expanded(os.environ.get("XDG_CACHE_HOME", "~/.cache")) / "anytod"


def located(text: str) -> Path:
    """A path on this machine, or in a Google Cloud Storage bucket."""
    if text.startswith("gs://"):
        if not importlib.util.find_spec("gcsfs"):
            raise InputError(f'{text}: a bucket needs: pip install "anytod[gcs]"')
        return cast(Path, epath.Path(text))
    if "://" in text:
        raise InputError(f"{text}: only gs:// and paths on a mounted file system work")
    return home_expanded(text)


def user_path(text: str) -> Path:
    """A path on this machine. Refuses a bucket or any other URL."""
    if "://" in text:
        raise InputError(f"{text}: only paths on a mounted file system work")
    return home_expanded(text)


def in_bucket(path: Path) -> bool:
    return str(path).startswith("gs://")


def resolved(path: Path) -> Path:
    return path if in_bucket(path) else path.resolve()


def remove_folder(path: Path) -> None:
    epath.Path(path).rmtree(missing_ok=True)


def write_whole(path: Path, text: str) -> None:
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_text(text, "utf-8")
        partial.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error


def read_json(path: Path, shape: type[T]) -> T:
    """The file's content as `shape`, or an error that names the file, the place and the cause."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            # One read of the whole limit would reserve that much memory, however small the file.
            content = bytearray()
            while len(content) <= MAX_JSON_BYTES and (piece := file.read(1 << 20)):
                content += piece
        if len(content) > MAX_JSON_BYTES:
            raise InputError(f"{path}: larger than the limit of 1 GiB")
        return _adapter(shape).validate_python(json.loads(content))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except pydantic.ValidationError as error:
        raise InputError(f"{path}: {_first_fault(error)}") from error
    except UnicodeError as error:
        raise InputError(f"{path}: save it as UTF-8: {error}") from error
    except (ValueError, RecursionError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: truncated or not JSON: {error}") from error


def read_json_lines(path: Path, shape: type[T]) -> list[tuple[int, T]]:
    """Each line that is not blank as `shape`, with its number."""
    try:
        if path.stat().st_size > MAX_JSON_BYTES:
            raise InputError(f"{path}: larger than the limit of 1 GiB")
        # Only a line feed ends a line, since JSON may hold Unicode's other separators.
        lines = path.read_text("utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise InputError(f"{path}: save it as UTF-8: {error}") from error
    values = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                values.append((number, _adapter(shape).validate_json(line)))
        except pydantic.ValidationError as error:
            raise InputError(f"{path}:{number}: {_first_fault(error)}") from error
    if not values:
        raise InputError(f"{path}: it is empty")
    return values


def _first_fault(error: pydantic.ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"each line must be one whole JSON object: {first['ctx']['error']}"
    place = "".join(f"[{part!r}]" for part in first["loc"]) or "the top level"
    cause = first["msg"]
    if first["type"] == "missing" and isinstance(first["input"], dict):
        cause = f"the key is missing; the object has: {first_few(list(first['input'])) or 'none'}"
    elif first["type"] == "extra_forbidden":
        cause = "unknown key"
    return f"at {place}: {cause}"


@contextlib.contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yields a scratch folder that is renamed to `path` when the block ends without an error."""
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex}.partial")
    scratch.mkdir(parents=True)
    try:
        yield scratch
        scratch.rename(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
