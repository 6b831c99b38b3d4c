"""Reads a bot's folder."""

import contextlib
import inspect
import re
import sys
import traceback
import types
import uuid
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anytod.bots.documents import Document, read_documents
from anytod.bots.problems import BotError, Problem, raise_errors
from anytod.bots.spec import VERSION, BotSpec
from anytod.dialogue import Schema, Turn
from anytod.errors import InputError, unknown
from anytod.formats.stream import schema_text

MAX_SCHEMA_CHARACTERS = 12_000

Function = Callable[[Turn], Any]


@dataclass(frozen=True)
class Definition:
    """Everything that a bot's folder defines. A `Bot` adds the model."""

    folder: Path
    spec: BotSpec
    schema: Schema
    policy: Function
    calls: Mapping[str, Function]
    """The function that each system action calls, keyed by the action's name."""

    @classmethod
    def read(cls, folder: Path) -> "Definition":
        files = Files(folder)
        raise_errors(files.problems)
        assert files.schema
        actions, functions = files.spec.system_actions, files.functions or {}
        calls = {name: functions[spec.call] for name, spec in actions.items() if spec.call}
        return cls(files.folder, files.spec, files.schema, functions["policy"], calls)


class Files:
    """Reads as much of a bot's folder as it can, and lists the problems that stop it running."""

    def __init__(self, folder: Path) -> None:
        if folder.name in ("bot.yaml", "program.py"):
            folder = folder.parent
        if not (folder / "bot.yaml").is_file():
            raise InputError(f"{folder}: holds no bot.yaml; to start a bot, run: anytod new DIR")
        self.folder, self.program = folder, folder / "program.py"
        self.document = Document(folder / "bot.yaml", {}, {(): 1})
        self.spec = BotSpec()
        self.schema: Schema | None = None
        self.functions: dict[str, Function] | None = None
        self.source = b""
        self._unreadable: list[Problem] = []
        for read in (self._read_spec, self._read_program):
            try:
                read()
            except BotError as error:
                self._unreadable += error.problems

    @property
    def problems(self) -> list[Problem]:
        return self._unreadable + self.document.problems

    def _read_spec(self) -> None:
        documents = read_documents(self.document.path)
        if len(documents) != 1:
            cause = "remove the --- that starts a second document" if documents else "it is empty"
            return self.document.report((), cause)
        self.document = document = documents[0]
        self.spec = spec = document.parsed(BotSpec)
        spec.name = spec.name or self.folder.resolve().name
        if spec.version > VERSION:
            document.report(("version",), f"version {spec.version} needs a newer anytod")
        for section in ("slots", "user_actions", "system_actions"):
            for name in getattr(spec, section):
                if not re.fullmatch(r"[\w-]+", name):
                    usable = re.sub(r"\W+", "_", name).strip("_")
                    cause = f"a name is letters, digits and _; write {name!r} as {usable!r}"
                    document.report((section, name), cause)
        try:
            self.schema = spec.to_schema()
            size = len(schema_text(self.schema))
        except InputError as error:
            return document.report((), error)
        if size > MAX_SCHEMA_CHARACTERS:
            cause = f"the model would read {size:,} characters of names, descriptions and values"
            document.report((), f"{cause}; the limit is {MAX_SCHEMA_CHARACTERS:,}")

    def _read_program(self) -> None:
        self.source, functions = _run_module(self.program)
        self.functions = functions
        for name in {"policy", *(action.call for action in self.spec.system_actions.values())}:
            function = functions.get(name)
            if inspect.isfunction(function) and (cause := _wrong_signature(name, function)):
                line = function.__code__.co_firstlineno
                self._unreadable.append(Problem(self.program, line, cause))
        if "policy" not in functions:
            self._unreadable.append(Problem(self.program, 1, "add a function policy(turn)"))
        for name, action in self.spec.system_actions.items():
            if action.call and action.call not in functions:
                cause = f"program.py: {unknown('function', action.call, functions)}"
                self.document.report(("system_actions", name, "call"), cause)


def _wrong_signature(name: str, function: Function) -> str | None:
    if inspect.iscoroutinefunction(function):
        return f"{name} must be a plain def, not async"
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return f"{name} must take one argument: {name}(turn)"
    return None


def _run_module(path: Path) -> tuple[bytes, dict[str, Function]]:
    """Runs the program as a module of its own, and returns its source and its functions."""
    module = types.ModuleType(f"anytod_program_{uuid.uuid4().hex}")
    module.__file__ = file = str(path.resolve())
    sys.modules[module.__name__] = module
    try:
        source = path.read_bytes()
        with contextlib.redirect_stdout(sys.stderr), _importing_from(Path(file).parent):
            exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        raise BotError([Problem(path, line or 1, f"{type(error).__name__}: {error}")]) from error
    return source, {name: value for name, value in vars(module).items() if callable(value)}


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
        sys.path.append(str(folder))  # The program's functions may import from it later.
        for name in sys.modules.keys() - before:
            top = folder / name.partition(".")[0]
            file = Path(getattr(sys.modules[name], "__file__", None) or "")
            if file == top.with_suffix(".py") or file.is_relative_to(top):
                del sys.modules[name]
