"""YAML in which every scalar is text, checked against a model, with a line for each problem."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml
from pydantic_core import ErrorDetails

from anytod.bots.problems import BotError, Problem, Severity
from anytod.errors import unknown

MAX_BYTES, MAX_DEPTH, MAX_VALUES = 1 << 20, 10, 100_000

Place = tuple[str | int, ...]
M = TypeVar("M", bound="Section")

_QUOTE_HINT = 'put text in quotes if it holds ": " or starts with a symbol such as {'
_CAUSES = {
    "string_type": f"should be text; {_QUOTE_HINT}",
    "list_type": "should be a list, such as [one, two]",
    "dict_type": "should be indented lines of name: value",
    "model_type": "should be indented lines of name: value",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
}
_INSTEAD_OF_TYPE = {
    "list": "write many: true",
    **dict.fromkeys(("bool", "boolean"), "write values: [yes, no]"),
    "datetime": "use one slot for the date and one for the time",
}


class Section(pydantic.BaseModel):
    """A part of a YAML file. Every field has a default, so checking can go on past a wrong one."""

    model_config = pydantic.ConfigDict(use_attribute_docstrings=True, extra="forbid")

    @pydantic.model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any, info: pydantic.ValidationInfo) -> Any:
        given = cls.expanded(given)
        if not isinstance(given, dict):
            return given
        for key in given.keys() - cls.model_fields.keys():
            if info.context is not None:
                info.context[key] = cls.model_fields
        return given

    @classmethod
    def expanded(cls, given: Any) -> Any:
        """Returns the long form of a value that was written in shorthand."""
        return {} if given == "" else given


def empty_as(value: Any) -> pydantic.BeforeValidator:
    """Makes a validator that gives `value` to a key with nothing after its colon."""
    return pydantic.BeforeValidator(lambda given: value if given == "" else given)


def as_list(given: Any) -> Any:
    """Reads a single item as a list of one, and a key with no value as an empty list."""
    if isinstance(given, str):
        return [given] if given else []
    return given


@dataclass
class Document:
    """One YAML document, with the line of each value and the problems found so far."""

    path: Path
    content: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    lost_section: bool = False
    """Whether a top-level key with entries had to be left out."""

    def line(self, place: Place) -> int:
        return self.lines.get(place) or self.line(place[:-1])

    def report(self, place: Place, message: object, severity: Severity = "error") -> None:
        self.problems.append(Problem(self.path, self.line(place), str(message), severity))

    def parsed(self, model: type[M]) -> M:
        """Reads the content as `model`. Any part that does not fit is reported and left out."""
        allowed_keys: dict[str, Any] = {}
        while True:
            try:
                return model.model_validate(self.content, context=allowed_keys)
            except pydantic.ValidationError as invalid:
                for error in reversed(invalid.errors()):
                    place = tuple(error["loc"])
                    if error["type"] == "extra_forbidden":
                        key = str(place[-1])
                        self.report(place, unknown("key", key, allowed_keys[key]))
                    else:
                        name = ".".join(map(str, place)) or "the file"
                        self.report(place, f"{name}: {_cause(error)}")
                    self._remove(place)

    def _remove(self, place: Place) -> None:
        while place not in self.lines:  # The fault is inside a shorthand.
            place = place[:-1]
        if not place:
            self.content = {}
            return
        parent = self.content
        for step in place[:-1]:
            parent = parent[step]
        if isinstance(parent, list):
            del parent[int(place[-1])]
            self._move_lines_up(place[:-1], int(place[-1]))
        elif len(place) == 2 and parent.get(place[-1], {}) != {}:
            parent[place[-1]] = {}  # Keeps the name, so that its uses are not reported too.
        else:
            removed = parent.pop(place[-1], None)
            self.lost_section |= len(place) == 1 and isinstance(removed, dict | list)

    def _move_lines_up(self, items: Place, removed: int) -> None:
        """Renumbers the places of a list's later items, after one was taken out."""
        lines, depth = {}, len(items)
        for place, line in self.lines.items():
            index = place[depth] if place[:depth] == items and len(place) > depth else None
            if not isinstance(index, int) or index < removed:
                lines[place] = line
            elif index > removed:
                lines[*items, index - 1, *place[depth + 1 :]] = line
        self.lines = lines


def _cause(error: ErrorDetails) -> str:
    if error["type"] == "too_long":
        return f"has more than the limit of {error['ctx']['max_length']:,} entries"
    if error["type"] == "literal_error":
        if instead := _INSTEAD_OF_TYPE.get(str(error["input"]).lower()):
            return f"there is no such type; {instead}"
        choices = re.findall("'(.*?)'", error["ctx"]["expected"])
        return str(unknown(str(error["loc"][-1]), str(error["input"]), choices))
    return _CAUSES.get(error["type"], error["msg"])


def read_documents(path: Path) -> list[Document]:
    """Raises `BotError` if the file is not YAML at all."""
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
        if len(source) > MAX_BYTES:
            raise BotError([Problem(path, 1, "larger than the limit of 1 MiB")])
        roots = [root for root in yaml.compose_all(source, _Loader) if root.value != ""]
    except OSError as error:
        raise BotError([Problem(path, 1, str(error.strerror))]) from error
    except yaml.reader.ReaderError as error:
        line = source[: error.position].count(b"\n") + 1
        cause = f"{error.reason}; save the file as UTF-8 text"
        raise BotError([Problem(path, line, cause)]) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = f"indent with spaces, put a space after each colon, and {_QUOTE_HINT}"
        if "escape" in str(error.problem):
            hint = "put text that holds a \\ in single quotes"
        cause = f"not valid YAML: {error.problem}; {hint}"
        raise BotError([Problem(path, line, cause)]) from error
    documents, budget = [Document(path) for _ in roots], MAX_VALUES
    for document, root in zip(documents, roots, strict=True):
        document.lines[()] = root.start_mark.line + 1
        document.content = _plain_value(root, (), document, budget)
        budget -= len(document.lines)
    return documents


class _Loader(yaml.BaseLoader):
    def fetch_flow_collection_start(self, token: Any) -> None:
        """Checks the depth during the scan, whose time is quadratic in the depth of brackets."""
        self._check_depth(self.flow_level)
        super().fetch_flow_collection_start(token)

    def add_indent(self, column: int) -> bool:
        self._check_depth(len(self.indents))
        return bool(super().add_indent(column))

    def _check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            problem = f"nested more than {MAX_DEPTH} deep"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.get_mark())


def _plain_value(node: yaml.Node, place: Place, document: Document, budget: int) -> Any:
    if len(place) > MAX_DEPTH or len(document.lines) > budget:  # Aliases can multiply a file.
        cause = f"more than {MAX_VALUES:,} values, or nested more than {MAX_DEPTH} deep"
        raise BotError([Problem(document.path, document.line(place), cause)])

    def child(step: str | int, marked: yaml.Node, value: yaml.Node) -> Any:
        document.lines[*place, step] = marked.start_mark.line + 1
        return _plain_value(value, (*place, step), document, budget)

    if isinstance(node, yaml.ScalarNode):
        return node.value.strip()
    if isinstance(node, yaml.SequenceNode):
        return [child(index, item, item) for index, item in enumerate(node.value)]
    mapping = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            document.report(place, f"a key should be a name; {_QUOTE_HINT}")
        elif key.value in mapping:
            first = document.line((*place, key.value))
            cause = f"{key.value!r} is already defined on line {first}; rename or remove one"
            document.problems.append(Problem(document.path, key.start_mark.line + 1, cause))
        else:
            mapping[key.value] = child(key.value, key, value)
    return mapping
