"""A table of named parts, which code outside the package can add to."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from anytod.errors import InputError

T = TypeVar("T")


class Registry(Mapping[str, T]):
    def __init__(self, kind: str, built_in: Mapping[str, T]) -> None:
        """`kind` says what a part is, for error messages."""
        self._kind, self._parts = kind, dict(built_in)

    def add(self, name: str, part: T) -> None:
        if not (name.isascii() and name.isidentifier() and name.islower()):
            cause = "use lower-case letters, digits and _"
            raise InputError(f"{name!r} cannot name a {self._kind}: {cause}")
        if name in self._parts:
            raise InputError(f"there is a {self._kind} called {name!r} already")
        self._parts[name] = part

    def __getitem__(self, name: str) -> T:
        return self._parts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)
