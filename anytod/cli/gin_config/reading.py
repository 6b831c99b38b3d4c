"""Reads gin files into a list of bindings, each with its place, and runs their imports."""

import tokenize
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gin import config_parser

from anytod.cli.gin_config.t5x_names import ALIASES, INCLUDES, is_only_named
from anytod.cli.gin_config.values import Macro, Reference
from anytod.cli.users_modules import import_users_module
from anytod.errors import InputError, errors_at, first_line, unknown
from anytod.files import home_expanded


def shipped_folder() -> Path:
    """Returns the folder of our gin files: inside an installed package, or beside a checkout's."""
    package = Path(__file__).parents[2]
    return package / "gin" if (package / "gin").is_dir() else package.parent / "gin"


@dataclass(frozen=True)
class Binding:
    """One `name = value` statement, with the place where it was written."""

    scope: str
    selector: str
    """The name before the parameter, with any import alias expanded to the module's full name."""
    parameter: str
    """The parameter's name, which is empty if the statement sets a macro."""
    value: Any
    place: str

    @property
    def name(self) -> str:
        name = ".".join(filter(None, (self.selector, self.parameter)))
        return f"{self.scope}/{name}" if self.scope else name


class Reader(config_parser.ParserDelegate):
    """Collects the bindings of gin files and their includes, without applying them to gin."""

    def __init__(self, search_paths: Sequence[Path]) -> None:
        self._own_folders = [Path(), *search_paths]
        self._folders_read: list[Path] = []
        self._aliases = dict(ALIASES)
        self.bindings: list[Binding] = []
        self.modules: list[str] = []
        """The user's modules that have been imported so far."""

    def read_file(self, name: str, including: tuple[Path, ...] = ()) -> None:
        shipped = shipped_folder()
        folders = [*(path.parent for path in including[-1:]), *self._own_folders, shipped]
        candidates = (folder / home_expanded(name) for folder in folders)
        if path := next((path for path in candidates if path.is_file()), None):
            self._read_path(path, including)
        elif name in INCLUDES:
            for stand_in in INCLUDES[name]:
                self._read_path(shipped / stand_in, including)
        elif name.startswith("t5x/"):
            problem = unknown("gin file", name, INCLUDES)
            raise InputError(f"nothing here stands in for that file of T5X: {problem}")
        else:
            shipped_names = (str(path.relative_to(shipped)) for path in shipped.rglob("*.gin"))
            raise unknown("gin file", name, shipped_names)

    def _read_path(self, path: Path, including: tuple[Path, ...]) -> None:
        if path.resolve() in including:
            raise InputError(f"{path} includes itself")
        try:
            text = path.read_text("utf-8-sig")
        except UnicodeDecodeError as error:
            raise InputError(f"{path}: not UTF-8 text, at byte {error.start}") from error
        self._folders_read.append(path.parent)
        self.read_text(text, str(path), (*including, path.resolve()))

    def read_text(self, text: str, source: str, including: tuple[Path, ...] = ()) -> None:
        try:
            statements = list(config_parser.ConfigParser(text, self))
        except SyntaxError as error:
            # For an unquoted word, Python's message shows a memory address, which is no help.
            cause = "not a value" if "<ast." in error.msg else first_line(error.msg)
            raise InputError(
                f"{source}, line {error.lineno}: {cause} (text needs quotes)"
            ) from error
        except (tokenize.TokenError, ValueError, TypeError, RecursionError) as error:
            raise InputError(f"{source}: {first_line(error)}") from error
        for statement in statements:
            place = f"{source}, line {statement.location.line_num}" if including else source
            with errors_at(place):
                self._apply(statement, place, including)

    def _apply(self, statement: Any, place: str, including: tuple[Path, ...]) -> None:
        if isinstance(statement, config_parser.IncludeStatement):
            self.read_file(statement.filename, including)
        elif isinstance(statement, config_parser.ImportStatement):
            if statement.alias or statement.is_from:
                self._aliases[statement.bound_name()] = statement.module
            if not is_only_named(statement.module):
                self.import_module(statement.module)
        elif isinstance(statement, config_parser.BindingStatement):
            first, dot, rest = statement.selector.partition(".")
            selector = self._aliases.get(first, first) + dot + rest if dot else first
            binding = Binding(statement.scope, selector, statement.arg_name, statement.value, place)
            self.bindings.append(binding)

    def import_module(self, name: str) -> None:
        """Imports a module, also looking beside the gin files, in `.` and on the search paths."""
        import_users_module(name, (*reversed(self._folders_read), *self._own_folders))
        if name not in self.modules:
            self.modules.append(name)

    def macro(self, macro_name: str) -> Macro:
        return Macro(macro_name)

    def configurable_reference(self, scoped_configurable_name: str, evaluate: bool) -> Reference:
        scope, slash, selector = scoped_configurable_name.rpartition("/")
        return Reference(scope + slash + selector.rpartition(".")[2])
