"""The policy program and what it is allowed to see."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from anytod.dialogue.conversation import Exchange
from anytod.dialogue.schema import Schema
from anytod.errors import InputError, unknown


@dataclass(frozen=True)
class Turn:
    """A conversation at the moment when the system must answer, as a program sees it.

    Example:
        def policy(turn):
            if turn.state.get("day") == "Sunday":
                turn.reject("day", "We are closed on Sundays.")
            return ["book"] if "day" in turn.state else ["request_day"]

    Attributes:
        state: The slots that are set. A bot keeps the changes that its program makes here.
        user_actions: What the user did in this turn.
        system_actions: What the system did in the previous turn.
        utterance: What the user just said.
        history: The earlier exchanges, oldest first.
        results: What earlier calls returned. A later value replaces an earlier one.
        failed: The actions whose call failed on the previous turn, each with its message.
    """

    state: dict[str, str]
    user_actions: tuple[str, ...]
    system_actions: tuple[str, ...]
    utterance: str
    history: tuple[Exchange, ...]
    results: Mapping[str, Any]
    failed: Mapping[str, str] = field(default_factory=dict)
    rejections: list[str] = field(default_factory=list, repr=False)

    @classmethod
    def at_end_of(cls, exchanges: Sequence[Exchange]) -> "Turn":
        """Builds the program's view of the last exchange, with the system's side hidden."""
        *history, current = exchanges
        return cls(
            state=dict(current.state),
            user_actions=current.user_actions,
            system_actions=history[-1].system_actions if history else (),
            utterance=current.utterance,
            history=tuple(history),
            results={name: value for past in history for name, value in past.results.items()},
        )

    def clear(self, *slots: str) -> None:
        """Unsets the slots, or all of them if none is named."""
        for slot in slots or list(self.state):
            self.state.pop(slot, None)

    def reject(self, slot: str, message: str) -> None:
        """Unsets the slot, and tells the user why."""
        self.clear(slot)
        self.rejections.append(str(message))


Program = Callable[[Turn], Iterable[str]]
"""A function that returns the names of the system actions that it recommends."""


def recommend(program: Program, schema: Schema, exchanges: Sequence[Exchange]) -> tuple[str, ...]:
    """Runs the program on the last exchange, and checks what it returns."""
    returned = program(Turn.at_end_of(exchanges))
    if isinstance(returned, str) or not isinstance(returned, Iterable):
        cause = f"returned {returned!r}, not a list of system actions"
        raise InputError(f"the program of {schema.name} {cause}")
    actions = tuple(dict.fromkeys(returned))
    for action in actions:
        if action not in schema.system_action:
            problem = unknown("system action", action, schema.system_action)
            raise InputError(f"the program of {schema.name} recommended an {problem}")
    return actions
