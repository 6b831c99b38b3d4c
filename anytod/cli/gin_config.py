"""Turns gin files and bindings into an experiment."""

import dataclasses
import tokenize
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gin

from anytod.cli.process import user_path
from anytod.errors import InputError, first_line, unknown
from anytod.files import home_expanded
from anytod.runs.settings import Experiment

_CLASSES: dict[str, Any] = {field.name: field.type for field in dataclasses.fields(Experiment)}
_SETTINGS = [
    f"{cls.__name__}.{f.name}" for cls in _CLASSES.values() for f in dataclasses.fields(cls)
]
_SETTINGS.remove("T5Config.age_bias")  # The format decides it.
_MACROS_FILE = "runs/macros.gin"

for _cls in _CLASSES.values():
    gin.register(_cls, module="anytod")


def shipped_folder() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "gin" if (package / "gin").is_dir() else package.parent / "gin"


def load_flags(arguments: Namespace) -> tuple[Experiment, str]:
    folders = [user_path(one) for listed in arguments.gin_search_paths for one in listed.split(",")]
    return load(arguments.gin_file, arguments.gin_bindings, folders)


def load(
    files: Sequence[str], bindings: Sequence[str], search_paths: Sequence[Path]
) -> tuple[Experiment, str]:
    """The experiment, and its whole configuration as the text of one gin file."""
    gin.clear_config()
    reader = _Reader([Path(), *search_paths, shipped_folder()])
    reader.read_file(str(shipped_folder() / _MACROS_FILE), ())
    for name in files:
        reader.read_file(name, ())
    for binding in bindings:
        reader.read_text(binding, f"the binding {binding!r}", ())
    reader.check_macros()
    try:
        values = {name: gin.get_bindings(cls) for name, cls in _CLASSES.items()}
    except RecursionError as error:
        raise InputError("gin macros refer to each other in a circle") from error
    return Experiment(
        **{name: cls(**values[name]) for name, cls in _CLASSES.items()}
    ), gin.config_str()


class _Reader(gin.config_parser.ParserDelegate):
    """Feeds gin one statement at a time, so that each error can say where it is."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._defined: dict[str, str] = {}
        self._used: set[str] = set()
        self._wiring: dict[str, list[tuple[str, Any]]] = {}

    def read_file(self, name: str, including: tuple[Path, ...]) -> None:
        folders = [*(path.parent for path in including[-1:]), *self._folders]
        candidates = (folder / home_expanded(name) for folder in folders)
        if not (path := next((path for path in candidates if path.is_file()), None)):
            shipped = shipped_folder()
            raise unknown(
                "gin file", name, (str(p.relative_to(shipped)) for p in shipped.rglob("*.gin"))
            )
        if path.resolve() in including:
            raise InputError(f"{path} includes itself")
        try:
            text = path.read_text("utf-8-sig")
        except UnicodeDecodeError as error:
            raise InputError(f"{path}: not UTF-8 text, at byte {error.start}") from error
        self.read_text(text, str(path), (*including, path.resolve()))

    def read_text(self, text: str, source: str, including: tuple[Path, ...]) -> None:
        try:
            statements = list(gin.config_parser.ConfigParser(text, self))
        except SyntaxError as error:
            # Python's own words for a bare name hold a memory address.
            cause = "not a value" if "<ast." in error.msg else first_line(error.msg)
            raise InputError(
                f"{source}, line {error.lineno}: {cause} (text needs quotes)"
            ) from error
        except (tokenize.TokenError, ValueError, TypeError, RecursionError) as error:
            raise InputError(f"{source}: {first_line(error)}") from error
        for statement in statements:
            place = f"{source}, line {statement.location.line_num}" if including else source
            try:
                self._apply(statement, place, including)
            except InputError as error:
                raise InputError(f"{place}: {error}") from error

    def _apply(self, statement: Any, place: str, including: tuple[Path, ...]) -> None:
        parser = gin.config_parser
        if isinstance(statement, parser.IncludeStatement):
            self.read_file(statement.filename, including)
        elif isinstance(statement, parser.ImportStatement):
            raise InputError(
                f"imports are not supported, and no setting needs one: {statement.module}"
            )
        elif isinstance(statement, parser.BindingStatement):
            name = "/".join(filter(None, (statement.scope, statement.selector)))
            if not statement.arg_name:
                self._defined[name] = place
                gin.bind_parameter(f"%{name}", statement.value)
                # The later binding wins, also over one that went straight to the macro's setting.
                for setting, value in self._wiring.get(name, ()):
                    gin.bind_parameter(setting, value)
            elif (setting := f"{name}.{statement.arg_name}") in _SETTINGS:
                gin.bind_parameter(setting, statement.value)
                if including == ((shipped_folder() / _MACROS_FILE).resolve(),):
                    macro = statement.value.scopes[-1]
                    self._wiring.setdefault(macro, []).append((setting, statement.value))
            else:
                raise unknown("setting", setting, _SETTINGS)

    def macro(self, macro_name: str) -> Any:
        self._used.add(macro_name)
        return gin.config.ParserDelegate().macro(macro_name)

    def configurable_reference(self, scoped_configurable_name: str, evaluate: bool) -> Any:
        raise ValueError(f"no setting takes a reference such as @{scoped_configurable_name}")

    def check_macros(self) -> None:
        for name, place in self._defined.items():
            if name not in self._used:
                raise InputError(f"{place}: {unknown('macro', name, self._used)}")
        for name in self._used - set(self._defined):
            raise InputError(
                f"%{name} is used but never set: {unknown('macro', name, self._defined)}"
            )
