"""Reads a bot's folder."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from anytod.bots.documents import Document, read_documents
from anytod.bots.problems import BotError, Problem, raise_errors
from anytod.bots.program_module import run_module
from anytod.bots.runner import Function
from anytod.bots.schemas import schema_of
from anytod.bots.spec import BotSpec
from anytod.bots.spec_errors import name_errors, schema_errors
from anytod.dialogue import Schema
from anytod.dialogue.goals import follow_goals
from anytod.errors import InputError, unknown
from anytod.formats.stream import schema_text

MAX_SCHEMA_CHARACTERS = 12_000


@dataclass(frozen=True)
class Definition:
    """Everything that a bot's folder defines. A `Bot` adds the model."""

    folder: Path
    spec: BotSpec
    schema: Schema
    policy: Function
    calls: Mapping[str, Function]
    """The function that each system action calls, keyed by the action's name."""
    source: bytes
    """The content of `program.py` when it was read."""

    @classmethod
    def read(cls, folder: Path) -> "Definition":
        files = Files(folder)
        raise_errors(files.problems)
        assert files.schema
        actions, functions = files.spec.system_actions, files.functions or {}
        calls = {name: functions[spec.call] for name, spec in actions.items() if spec.call}
        policy = functions.get("policy", follow_goals)
        return cls(files.folder, files.spec, files.schema, policy, calls, files.source)

    @property
    def tuned_adapter(self) -> Path:
        """Where `anytod train` writes the bot's own model."""
        return self.folder / "tuned.safetensors"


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
        for place, problem in name_errors(spec):
            document.report(place, problem)
        try:
            self.schema = schema_of(spec)
            size = len(schema_text(self.schema))
        except InputError as error:
            return document.report((), error)
        for place, problem in schema_errors(spec, self.schema):
            document.report(place, problem)
        if size > MAX_SCHEMA_CHARACTERS:
            cause = f"the model would read {size:,} characters of names, descriptions and values"
            document.report((), f"{cause}; the limit is {MAX_SCHEMA_CHARACTERS:,}")

    def _read_program(self) -> None:
        functions: dict[str, Function] = {}
        if self.program.exists() or (self.schema and not self.spec.goals):
            try:
                self.source = self.program.read_bytes()
            except OSError as error:
                problem = Problem(self.program, 1, f"{type(error).__name__}: {error}")
                raise BotError([problem]) from error
            names = vars(run_module(self.program, self.source))
            functions = {name: value for name, value in names.items() if callable(value)}
        self.functions = functions
        for name in {"policy", *(action.call for action in self.spec.system_actions.values())}:
            function = functions.get(name)
            if inspect.isfunction(function) and (cause := _wrong_signature(name, function)):
                line = function.__code__.co_firstlineno
                self._unreadable.append(Problem(self.program, line, cause))
        if "policy" not in functions:
            self._check_that_goals_suffice()
        for name, action in self.spec.system_actions.items():
            if action.call and action.call not in functions:
                cause = f"program.py: {unknown('function', action.call, functions)}"
                self.document.report(("system_actions", name, "call"), cause)

    def _check_that_goals_suffice(self) -> None:
        # Nothing is known of the goals in a file that could not be read.
        if self.schema and not self.spec.goals and not self.document.lost_section:
            cause = "add a function policy(turn), or goals to bot.yaml"
            self._unreadable.append(Problem(self.program, 1, cause))
        for name, goal in self.spec.goals.items():
            if not goal.then:
                cause = f"add then: with the system action that finishes {name}"
                self.document.report(("goals", name), cause)


def _wrong_signature(name: str, function: Function) -> str | None:
    if name == "policy" and inspect.iscoroutinefunction(function):
        return "policy must be a plain def; only a call can be async"
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return f"{name} must take one argument: {name}(turn)"
    return None
