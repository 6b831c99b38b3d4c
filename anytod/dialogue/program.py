"""The policy program and what it is allowed to see."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from anytod.dialogue.conversation import Exchange
from anytod.dialogue.schema import Schema
from anytod.errors import InputError, unknown


@dataclass(frozen=True)
class Turn:
    """A conversation at the moment when the system must answer."""

    state: dict[str, str]
    user_actions: tuple[str, ...]
    system_actions: tuple[str, ...]
    """Those of the previous system turn."""
    utterance: str
    history: tuple[Exchange, ...]
    """Earlier exchanges, oldest first."""
    results: Mapping[str, Any]
    """What earlier calls returned. A later value replaces an earlier one."""

    @classmethod
    def at_end_of(cls, exchanges: Sequence[Exchange]) -> "Turn":
        """The view of the last exchange, with its system side hidden."""
        *history, current = exchanges
        return cls(
            state=dict(current.state),
            user_actions=current.user_actions,
            system_actions=history[-1].system_actions if history else (),
            utterance=current.utterance,
            history=tuple(history),
            results={name: value for past in history for name, value in past.results.items()},
        )


Program = Callable[[Turn], Iterable[str]]
"""Recommends system actions, by name."""


def recommend(program: Program, schema: Schema, exchanges: Sequence[Exchange]) -> tuple[str, ...]:
    """Runs the program on the last exchange, and checks what it returns."""
    actions = tuple(dict.fromkeys(program(Turn.at_end_of(exchanges))))
    for action in actions:
        if action not in schema.system_action:
            problem = unknown("system action", action, schema.system_action)
            raise InputError(f"the program of {schema.name} recommended an {problem}")
    return actions
