"""Keeps a turn's cost flat, however long its conversation has become."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from anytod.bots.secret_values import secrets_of
from anytod.dialogue import Reply, Schema

T = TypeVar("T")

_MOST_SECRETS = 100

Results = dict[str, dict[str, Any]]


class Lazy(Sequence[T]):
    """Behaves as a tuple, but makes each item only when it is first read."""

    def __init__(self, length: int, make_item: Callable[[int], T]) -> None:
        self._places, self._make_item = range(length), make_item
        self._made: dict[int, T] = {}

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        place = self._places[index]
        if isinstance(place, range):
            return tuple(map(self.__getitem__, place))
        if place not in self._made:
            self._made[place] = self._make_item(place)
        return self._made[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | Lazy) and len(self) == len(other) and self[:] == other[:]

    def __add__(self, other: tuple[T, ...]) -> tuple[T, ...]:
        return (*self, *other)

    def __radd__(self, other: tuple[T, ...]) -> tuple[T, ...]:
        return (*other, *self)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self[:],)

    def __repr__(self) -> str:
        return repr(self[:])


@dataclass(frozen=True)
class Summary:
    """All that a turn needs from the turns before the last few."""

    results: Results = field(default_factory=dict)
    """What each function last returned, the newest last."""
    secrets: tuple[str, ...] = ()
    """The values that secret slots have had, to be masked if they are typed again."""

    def after(self, turns: Iterable[Reply], schema: Schema) -> "Summary":
        results, secrets = self.results, dict.fromkeys(self.secrets)
        for turn in turns:
            results = updated(results, turn.results)
            for secret in sorted(secrets_of(turn, schema)):
                secrets[secret] = secrets.pop(secret, None)  # The newest go last.
        return Summary(results, tuple(secrets)[-_MOST_SECRETS:])


def updated(results: Results, newer: Mapping[str, dict[str, Any]]) -> Results:
    """A function's new fields replace all of its old ones."""
    return {name: fields for name, fields in results.items() if name not in newer} | dict(newer)


def recent_places(length: int, most: int) -> range:
    """The places of the last `most // 2` turns or more, and of fewer than `most`.

    The start hops where it could slide, so that a model can reuse its encoding of the turns.
    """
    hop = most // 2
    return range(max(0, length // hop - 1) * hop, length)
