"""A researcher's own program, which replaces a corpus's."""

import contextlib
import hashlib
import inspect
import sys
import traceback
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from anytod.dialogue import Dialogue, Turn
from anytod.errors import InputError, first_line, unknown
from anytod.files import user_path

_EXTRA_ARGUMENTS = ("schema", "recommended")


@dataclass(frozen=True)
class OwnProgram:
    """A file with a function `policy(turn)`, which may also take `schema` and `recommended`."""

    path: Path
    policy: Callable[..., Any]
    extra_arguments: tuple[str, ...]
    digest: str
    """Tells one version of the file, and of the modules beside it that it imports, from another."""

    def replacing_that_of(self, dialogue: Dialogue) -> Dialogue:
        schema, known = dialogue.schema, dialogue.schema.system_action

        def program(turn: Turn) -> list[str]:
            extras: dict[str, Any] = {"schema": schema}
            if "recommended" in self.extra_arguments:
                extras["recommended"] = list(dict.fromkeys(dialogue.program(turn)))
            occasion = f" (dialogue {dialogue.id}, turn {len(turn.history)})"
            with _errors_of(self.path, occasion):
                returned = self.policy(turn, **{n: extras[n] for n in self.extra_arguments})
                names = list(_flattened(returned or ()))
            for name in names:
                if name not in known:
                    problem = unknown("system action", name, known)
                    raise InputError(f"{self.path}: policy returned an {problem}{occasion}")
            return names

        return replace(dialogue, program=program)


def own_program(path: str) -> OwnProgram:
    file = user_path(path)
    try:
        return _loaded(file, file.read_bytes())
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error


@cache
def _loaded(path: Path, source: bytes) -> OwnProgram:
    name, folder = f"anytod_program_{uuid.uuid4().hex}", path.resolve().parent
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    sys.path.append(str(folder))  # It may import the modules beside it.
    loaded_before = set(sys.modules)
    with _errors_of(path):
        exec(compile(source, path, "exec"), vars(module))
    if not callable(policy := getattr(module, "policy", None)):
        raise InputError(f"{path}: add a function policy(turn) that returns system actions")
    signature = inspect.signature(policy)
    extras = tuple(name for name in _EXTRA_ARGUMENTS if name in signature.parameters)
    try:
        signature.bind(None, **dict.fromkeys(extras))
    except TypeError:
        raise InputError(
            f"{path}: policy takes turn, and may take schema and recommended"
        ) from None
    helpers = _files_beside(folder, sorted(sys.modules.keys() - loaded_before))
    digest = hashlib.sha256(b"".join((source, *map(Path.read_bytes, helpers))))
    return OwnProgram(path, policy, extras, digest.hexdigest()[:8])


def _files_beside(folder: Path, modules: Iterable[str]) -> Iterator[Path]:
    for name in modules:
        top = folder / name.partition(".")[0]
        file = Path(getattr(sys.modules[name], "__file__", None) or "").resolve()
        if file.is_file() and (file == top.with_suffix(".py") or file.is_relative_to(top)):
            yield file


def _flattened(returned: object) -> Iterator[str]:
    """As a bot's policy may, it can return one name, or lists within a list."""
    if isinstance(returned, Iterable) and not isinstance(returned, str):
        for item in returned:
            yield from _flattened(item)
    else:
        yield str(returned)


@contextlib.contextmanager
def _errors_of(path: Path, occasion: str = "") -> Iterator[None]:
    """Keeps what the file prints off stdout, and names the line at which it raises."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", None) or 1
        cause = f"{type(error).__name__}: {first_line(error)}"
        raise InputError(f"{path}:{line}: {cause}{occasion}") from error
