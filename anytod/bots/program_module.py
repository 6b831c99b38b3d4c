"""Runs a bot's `program.py` as a module."""

import contextlib
import sys
import traceback
import types
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from anytod.bots.problems import BotError, Problem


def run_module(path: Path, source: bytes) -> types.ModuleType:
    """Each run makes a new module, with globals of its own."""
    module = types.ModuleType(f"anytod_program_{uuid.uuid4().hex}")
    module.__file__ = file = str(path.resolve())
    sys.modules[module.__name__] = module
    try:
        with contextlib.redirect_stdout(sys.stderr), _importing_from(Path(file).parent):
            exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[module.__name__]
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        raise BotError([Problem(path, line or 1, f"{type(error).__name__}: {error}")]) from error
    return module


def forget_modules_of(folder: Path, among: Iterable[str]) -> None:
    """The next import of one of the folder's modules runs it anew."""
    for name in among:
        top = folder / name.partition(".")[0]
        file = Path(getattr(sys.modules.get(name), "__file__", None) or "")
        if file == top.with_suffix(".py") or file.is_relative_to(top):
            del sys.modules[name]


@contextlib.contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Lets the block import from a bot's folder.

    The folder's modules are forgotten afterwards, so that another bot can use the same names.
    """
    before = set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:
            sys.path.append(str(folder))  # The program's functions may import from it later.
        forget_modules_of(folder, sys.modules.keys() - before)
