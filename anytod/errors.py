"""The exceptions that end a command without a traceback."""

import contextlib
import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


class InputError(Exception):
    """Something the user supplied is wrong. The message says what, where and why."""


class Ended(Exception):
    """Ends a command with this exit status, after the reason has been printed."""

    def __init__(self, status: int) -> None:
        self.status = status


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """An error for a name that does not exist, with the nearest one that does."""
    choices = sorted(known)
    by_lower_case = {choice.lower(): choice for choice in choices}
    if nearest := difflib.get_close_matches(name.lower(), by_lower_case, n=1):
        hint = f"did you mean {by_lower_case[nearest[0]]!r}?"
    else:
        hint = f"choose from: {first_few(choices, 15)}" if choices else "there are none"
    return InputError(f"unknown {kind} {name!r}; {hint}")


def first_few(names: Sequence[str], most: int = 10) -> str:
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")


def first_line(error: object) -> str:
    """Returns the start of an error's message, since a library's can run to pages."""
    return str(error).partition("\n")[0][:200]


def find(kind: str, name: str, table: Mapping[str, T]) -> T:
    """Looks up a name that came from the user."""
    if name not in table:
        raise unknown(kind, name, table)
    return table[name]


@contextlib.contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Puts the place before the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error
