"""Reading JSON into checked types, and writing folders that appear whole or not at all."""

import contextlib
import functools
import gzip
import json
import os
import shutil
import uuid
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from anytod.errors import InputError

T = TypeVar("T")

MAX_JSON_BYTES = 1 << 30

_adapter: Callable[[Any], pydantic.TypeAdapter[Any]] = functools.cache(pydantic.TypeAdapter)


def home_expanded(path: str) -> Path:
    """Like a shell, and unlike `Path.expanduser`, leaves `~name` alone if there is no such user."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def read_json(path: Path, shape: type[T]) -> T:
    """The file's content as `shape`, or an error that names the file, the place and the cause."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            content = file.read(MAX_JSON_BYTES + 1)
        if len(content) > MAX_JSON_BYTES:
            raise InputError(f"{path}: larger than the limit of 1 GiB")
        return _adapter(shape).validate_python(json.loads(content))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{part!r}]" for part in first["loc"]) or "the top level"
        raise InputError(f"{path}: at {place}: {first['msg']}") from error
    except (ValueError, RecursionError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: truncated or not JSON: {error}") from error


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
