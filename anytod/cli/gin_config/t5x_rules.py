"""The ways in which a parameter of T5X can become settings of ours."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from anytod.errors import InputError


@dataclass
class Translation:
    """What a rule may read about the configuration, and the settings that the rule produces."""

    trains: bool
    """Whether the command trains. T5X reads some names differently when it evaluates."""
    given: Mapping[str, Any]
    """Every parameter of T5X that is bound, by its short name."""
    settings: dict[str, Any] = field(default_factory=dict)
    must_equal: dict[str, Any] = field(default_factory=dict)
    """Values that our settings must have, where one setting stands for several T5X parameters."""
    modules: list[str] = field(default_factory=list)


Rule = Callable[[Any, Translation], None]
"""Translates one parameter's value, or raises `InputError` if we cannot honour it."""


def sets(*settings: str, if_none: Any = None) -> Rule:
    def rule(value: Any, into: Translation) -> None:
        into.settings |= dict.fromkeys(settings, if_none if value is None else value)

    return rule


def only(*honoured: Any, instead: str = "") -> Rule:
    """Makes a rule that accepts these values and refuses any other."""

    def rule(value: Any, into: Translation) -> None:
        if (tuple(value) if isinstance(value, list) else value) not in honoured:
            values = " or ".join(map(repr, honoured))
            advice = f"; {instead}" if instead else ""
            raise InputError(f"{value!r} is not supported, only {values}{advice}")

    return rule


def chooses(outcomes: Mapping[Any, Mapping[str, Any]]) -> Rule:
    """Makes a rule that accepts only the keys of `outcomes`, and applies that key's settings."""

    def rule(value: Any, into: Translation) -> None:
        only(*outcomes)(value, into)
        into.settings |= outcomes[value]

    return rule


def equals(setting: str) -> Rule:
    def rule(value: Any, into: Translation) -> None:
        into.must_equal[setting] = value

    return rule


def changes_nothing(value: Any, into: Translation) -> None:
    """Ignores a parameter that changes how T5X works, but not its result."""


def imports(value: Any, into: Translation) -> None:
    if not isinstance(value, str | None):
        raise InputError(f"{value!r} is not the name of a module")
    if value:
        into.modules.append(value)
