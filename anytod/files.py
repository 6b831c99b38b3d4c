"""Reading JSON into checked types, and writing folders that appear whole or not at all."""

import contextlib
import json
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import pydantic

from anytod.errors import InputError

T = TypeVar("T")

MAX_JSON_BYTES = 1 << 30


def read_json(path: Path, shape: type[T]) -> T:
    """The file's content as `shape`, or an error that names the file, the place and the cause."""
    try:
        if path.stat().st_size > MAX_JSON_BYTES:
            raise InputError(f"{path}: larger than the limit of 1 GiB")
        return pydantic.TypeAdapter(shape).validate_python(json.loads(path.read_bytes()))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{part!r}]" for part in first["loc"]) or "the top level"
        raise InputError(f"{path}: at {place}: {first['msg']}") from error
    except (ValueError, RecursionError) as error:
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
