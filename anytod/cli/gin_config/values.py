"""Values as a gin file writes them, before any macro is looked up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Macro:
    """A use of a gin macro, written `%NAME`."""

    name: str


@dataclass(frozen=True)
class Reference:
    """A gin reference, which we compare by name and never call.

    `@train/utils.DatasetConfig()` has the name `train/DatasetConfig`.
    """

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
"""Marks a value that a later binding must give. Looking up macros leaves it unchanged."""
