"""The ways in which a parameter of T5X can become settings of ours."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from anytod.errors import InputError


@dataclass
class Translation:
    """What T5X's parameters have come to so far."""

    trains: bool
    """T5X has a script for training and others for evaluating, which read some names their way."""
    given: Mapping[str, Any]
    """Every parameter of T5X that is bound, by its short name."""
    settings: dict[str, Any] = field(default_factory=dict)
    must_equal: dict[str, Any] = field(default_factory=dict)
    """Settings that stand for several parameters of T5X, with what one of those asks for."""
    modules: list[str] = field(default_factory=list)


Rule = Callable[[Any, Translation], None]
"""Takes a parameter's value. Raises `InputError` if we cannot honour it."""


def sets(*settings: str, if_none: Any = None) -> Rule:
    def rule(value: Any, into: Translation) -> None:
        into.settings |= dict.fromkeys(settings, if_none if value is None else value)

    return rule


def only(*honoured: Any, instead: str = "") -> Rule:
    """For a parameter whose other values ask for what we do not do."""

    def rule(value: Any, into: Translation) -> None:
        if (tuple(value) if isinstance(value, list) else value) not in honoured:
            values = " or ".join(map(repr, honoured))
            advice = f"; {instead}" if instead else ""
            raise InputError(f"{value!r} is not supported, only {values}{advice}")

    return rule


def chooses(outcomes: Mapping[Any, Mapping[str, Any]]) -> Rule:
    """For a parameter of which we honour a few values, each with settings of its own."""

    def rule(value: Any, into: Translation) -> None:
        only(*outcomes)(value, into)
        into.settings |= outcomes[value]

    return rule


def equals(setting: str) -> Rule:
    def rule(value: Any, into: Translation) -> None:
        into.must_equal[setting] = value

    return rule


def changes_nothing(value: Any, into: Translation) -> None:
    """For a parameter that decides only how T5X goes about the same result."""


def imports(value: Any, into: Translation) -> None:
    if not isinstance(value, str | None):
        raise InputError(f"{value!r} is not the name of a module")
    into.modules += [value] if value else []
