"""Values as a gin file writes them, before any macro is looked up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Macro:
    name: str


@dataclass(frozen=True)
class Reference:
    """`@train/utils.DatasetConfig()` is `train/DatasetConfig`. Nothing is ever called."""

    name: str

    def __repr__(self) -> str:
        return f"@{self.name}"


def with_macros(value: Any, replacement: Callable[[Macro], Any]) -> Any:
    """The value, with each macro in it replaced."""
    if isinstance(value, Macro):
        return replacement(value)
    if isinstance(value, dict):
        return {key: with_macros(item, replacement) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(with_macros(item, replacement) for item in value)
    return value


def macros_in(value: Any) -> list[str]:
    names: list[str] = []
    with_macros(value, lambda macro: names.append(macro.name))
    return names


REQUIRED = Macro("gin.REQUIRED")
"""Stays as it is when macros are looked up, until a later binding takes its place."""
