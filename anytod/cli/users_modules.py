"""Imports a module that the user named, in a gin file or in `ANYTOD_PLUGINS`."""

import importlib
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

from anytod.errors import InputError, first_line
from anytod.tensorflow_setup import keep_off_accelerators


def import_users_module(name: str, folders: Iterable[Path]) -> None:
    """The module may be installed, or lie in one of the folders."""
    places = dict.fromkeys(str(folder.resolve()) for folder in folders)
    sys.path += [place for place in places if place not in sys.path]
    importlib.invalidate_caches()
    try:
        importlib.import_module(name)  # noqa: TID251 (the user's module, not one of ours)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot import {name}: {_cause(error, name)}") from error
    keep_off_accelerators()


def _cause(error: BaseException, module: str) -> str:
    """The error, with the last line of the user's own module that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    last_name = module.rpartition(".")[2]
    users_frames = [
        frame for frame in frames if last_name in Path(frame.filename).with_suffix("").parts
    ]
    place = f"{users_frames[-1].filename}, line {users_frames[-1].lineno}: " if users_frames else ""
    return f"{place}{type(error).__name__}: {first_line(error)}"
