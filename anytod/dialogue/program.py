"""The policy program and what it is allowed to see."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from types import MappingProxyType
from typing import Any

from anytod.dialogue.conversation import Exchange
from anytod.dialogue.schema import Goal, Schema
from anytod.errors import InputError, unknown


@dataclass
class Turn:
    """A conversation at the moment when the system must answer, as a program sees it.

    Example:
        def policy(turn):
            if turn.state.get("day") == "Sunday":
                turn.reject("day", "We are closed on Sundays.")
            return ["book"] if "day" in turn.state else ["request_day"]

    Attributes:
        state: The slots that are set, in the user's words. A bot keeps the changes made here.
        values: The same slots, parsed by their types.
        user_actions: What the user did in this turn.
        system_actions: What the system did in the previous turn.
        utterance: What the user just said.
        history: The earlier exchanges, oldest first.
        results: What earlier calls returned. A later value replaces an earlier one.
        failed: The actions whose call failed on the previous turn, each with its message.
        unknown: The actions whose last call may or may not have had its effect.
        sender: Who the user is, as the caller says.
        metadata: Whatever else the caller knows about the user.
        now: The time that relative dates count from.
        memory: JSON values that the program keeps for the conversation. No model sees them.
        goals: The open goals, the current one first. A bot keeps the changes made here.
        undecided: The goals that the message fits about equally, of which none was opened.
        confirming: The action that waits for a yes. Set it to None to withdraw the question.
    """

    state: dict[str, str]
    user_actions: tuple[str, ...]
    system_actions: tuple[str, ...]
    utterance: str
    history: Sequence[Exchange]
    results: Mapping[str, Any]
    failed: Mapping[str, str] = field(default_factory=dict)
    rejections: list[str] = field(default_factory=list, repr=False)
    sender: str = ""
    metadata: Mapping[str, Any] = field(default_factory=dict)
    now: datetime = field(default_factory=datetime.now, compare=False)
    memory: dict[str, Any] = field(default_factory=dict)
    goals: list[str] = field(default_factory=list)
    undecided: tuple[str, ...] = ()
    confirming: str | None = None
    unknown: tuple[str, ...] = ()
    known_goals: Mapping[str, Goal] = field(default_factory=dict, repr=False)
    parse: Callable[[Mapping[str, str]], dict[str, Any]] = field(default=dict, repr=False)

    @property
    def values(self) -> Mapping[str, Any]:
        # Read-only, since a change here would be lost.
        return MappingProxyType(self.parse(self.state))

    @classmethod
    def at_end_of(cls, exchanges: Sequence[Exchange]) -> "Turn":
        """Builds the program's view of the last exchange, with the system's side hidden."""
        *earlier, current = exchanges
        history = [exchange for exchange in earlier if not exchange.aside]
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
