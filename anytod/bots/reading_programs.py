"""What a program's source shows without running it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Name:
    """A string in the source. The parts of an f-string that vary are `*`."""

    text: str
    line: int
    certain: bool

    def matches(self, name: str) -> bool:
        return bool(re.fullmatch(".*".join(map(re.escape, self.text.split("*"))), name))


class ProgramSource:
    """Finds the names of actions, slots and fields in a program's syntax tree."""

    def __init__(self, source: bytes) -> None:
        self._tree = ast.parse(source)
        self._functions = {
            node.name: node for node in self._tree.body if isinstance(node, ast.FunctionDef)
        }

    def returned_by(self, function: str) -> Iterator[Name]:
        """Yields the action names that the function returns.

        A name that passes through a variable or a helper is marked as not certain.
        """
        if scope := self._functions.get(function):
            for value in _returns(scope):
                yield from self._names(value, scope, True, set())

    def compared_with(self, attribute: str) -> Iterator[Name]:
        """Yields the strings that the program looks up in `turn.<attribute>`."""

        spellings = {f"turn.{attribute}"}
        for assigned in ast.walk(self._tree):
            if (
                isinstance(assigned, ast.Assign)
                and ast.unparse(assigned.value) == f"turn.{attribute}"
            ):
                spellings.update(map(ast.unparse, assigned.targets))

        def is_target(node: ast.expr) -> bool:
            return ast.unparse(node) in spellings

        for node in ast.walk(self._tree):
            match node:
                case ast.Compare(key, [ast.In() | ast.NotIn()], [owner]) | ast.Subscript(
                    owner, key
                ) if is_target(owner):
                    yield from _literal(key, certain=False)
                case ast.Call(ast.Attribute(owner, "get" | "pop"), [key, *_]) if is_target(owner):
                    yield from _literal(key, certain=False)
                case ast.Call(ast.Attribute(ast.Name("turn"), "clear" | "reject" as verb), keys):
                    if attribute == "state":
                        for key in keys[:1] if verb == "reject" else keys:
                            yield from _literal(key, certain=False)

    def fields_of(self, function: str) -> set[str] | None:
        """The keys that a call can return, or None if that cannot be known."""
        scope = self._functions.get(function)
        if not scope or scope.decorator_list:
            return None
        fields = set()
        for value in _returns(scope):
            match value:
                case ast.Dict(keys) if all(isinstance(key, ast.Constant) for key in keys):
                    fields |= {str(ast.literal_eval(key)) for key in keys if key}
                case ast.Constant(None):
                    pass
                case _:
                    return None
        return fields

    def _names(
        self, node: ast.expr, scope: ast.FunctionDef, certain: bool, followed: set[str]
    ) -> Iterator[Name]:
        parts: list[ast.expr] = []
        match node:
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.BoolOp(_, items):
                parts = items
            case ast.IfExp(_, first, second):
                parts = [first, second]
            case ast.BinOp(first, ast.Add(), second):
                parts = [part for part in (first, second) if not _is_text(first, second)]
            case ast.Starred(inner) | ast.ListComp(inner):
                parts = [inner]
            case ast.Name(name) if f"{scope.name}.{name}" not in followed:
                followed.add(f"{scope.name}.{name}")
                parts, certain = list(_values_put_into(name, scope)), False
            case ast.Call(ast.Name(name)) if name in self._functions.keys() - followed:
                followed.add(name)
                scope, certain = self._functions[name], False
                parts = list(_returns(scope))
            case _:
                yield from _literal(node, certain)
        for part in parts:
            yield from self._names(part, scope, certain, followed)


def _is_text(*nodes: ast.expr) -> bool:
    return any(isinstance(node, ast.Constant | ast.JoinedStr) for node in nodes)


def _literal(node: ast.expr, certain: bool) -> Iterator[Name]:
    match node:
        case ast.Constant(str(text)):
            yield Name(text, node.lineno, certain)
        case ast.JoinedStr(parts):
            pieces = (str(part.value) if isinstance(part, ast.Constant) else "*" for part in parts)
            yield Name("".join(pieces), node.lineno, False)


def _returns(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return) and child.value:
            yield child.value
        elif not isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield from _returns(child)


def _values_put_into(variable: str, scope: ast.FunctionDef) -> Iterator[ast.expr]:
    for node in ast.walk(scope):
        match node:
            case (
                ast.Assign([ast.Name(name)], value)
                | ast.AugAssign(ast.Name(name), _, value)
                | ast.AnnAssign(ast.Name(name), _, ast.expr() as value)
                | ast.Call(ast.Attribute(ast.Name(name), "append" | "extend"), [value])
            ) if name == variable:
                yield value
