"""Runs a designer's functions for one turn, and checks what they do."""

import copy
import itertools
import json
import logging
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from anytod.bots.folder import Definition, Function
from anytod.dialogue import Reply, Turn, inform
from anytod.dialogue.reply import flattened
from anytod.errors import unknown

_log = logging.getLogger(__name__)


class DesignerError(Exception):
    """The designer's code went wrong. The cause has been logged, and the user gets the fallback."""


class ProgramRun:
    """Runs the policy and the calls of one turn, and holds the state that they leave."""

    def __init__(self, bot: Definition, past: Sequence[Reply], tracked: Turn) -> None:
        self._bot = bot
        self.tracked = tracked
        """The turn as the tracker left it, before the program changed anything."""
        self._user_actions = tracked.user_actions
        self._failed_before = past[-1].failed if past else {}
        self._returned: dict[str, dict[str, Any]] = {}
        for turn in past:
            self._remember(turn.results)
        self.state = dict(tracked.state)
        self.results: dict[str, dict[str, Any]] = {}
        """What this turn's calls returned, by function."""
        self.failed: dict[str, str] = {}
        self.rejections: list[str] = []
        self.error: str | None = None

    @property
    def all_results(self) -> dict[str, Any]:
        return flattened(self._returned)

    def policy(self) -> list[tuple[str, ...]]:
        """Runs the policy, and returns its choices: each is one action, or several together."""
        policy, known = self._bot.policy, self._bot.schema.system_action
        returned = self._run(policy, lambda value: list(value) if _is_list(value) else value)
        items = [returned] if isinstance(returned, str) else returned or []
        if not isinstance(items, list):
            raise self._blame(policy, f"returned {returned!r}, not a list of action names")
        choices = [tuple(map(str, item if _is_list(item) else [item])) for item in items]
        for name in itertools.chain(*choices):
            if name not in known:
                raise self._blame(policy, f"returned an {unknown('system action', name, known)}")
        return list(dict.fromkeys(filter(None, choices)))

    def call(self, action: str) -> None:
        if not (function := self._bot.calls.get(action)):
            return
        try:
            fields = self._run(function, _as_stored)
            if not isinstance(fields, dict):
                kind = type(fields).__name__
                raise self._blame(function, f"returned {kind}, not a dict of fields or None")
        except DesignerError as error:
            self.failed[action] = str(error)
            raise
        self.results[self._bot.spec.system_actions[action].call] = fields
        self._remember(self.results)

    def fail(self, details: str, message: str) -> DesignerError:
        _log.error("%s", details)
        self.error = details
        return DesignerError(message)

    def _remember(self, results: Mapping[str, dict[str, Any]]) -> None:
        """Records what calls returned. A function's new fields replace all of its old ones."""
        older = {name: fields for name, fields in self._returned.items() if name not in results}
        self._returned = older | dict(results)

    def _run(self, function: Function, convert: Callable[[Any], Any]) -> Any:
        """Calls the function on a copy of the turn, so that nothing changes if it raises."""
        turn = replace(
            self.tracked,
            user_actions=self._user_actions,
            failed=dict(self._failed_before),
            rejections=[],
            state=dict(self.state),
            results=copy.deepcopy(self.all_results),
        )
        try:
            value = convert(function(turn))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            frames = error.__traceback__ and error.__traceback__.tb_next
            text = "".join(traceback.format_exception(type(error), error, frames))
            raise self.fail(text.rstrip(), str(error) or type(error).__name__) from error
        for slot in turn.state.keys() - self._bot.spec.slots.keys():
            problem = unknown("slot", str(slot), self._bot.spec.slots)
            raise self._blame(function, f"set an {problem}")
        self.state = {slot: str(value) for slot, value in turn.state.items() if value is not None}
        if turn.results != self.all_results:
            raise self._blame(function, "changed turn.results; to keep data, return it from a call")
        self.rejections += turn.rejections
        return value

    def forget_cleared_informs(self) -> None:
        """Drops the inform actions of cleared slots.

        A second run of the policy can then rely on every informed slot being in the state.
        """
        gone = {inform(slot) for slot in self._bot.spec.slots if slot not in self.state}
        self._user_actions = tuple(action for action in self._user_actions if action not in gone)

    def _blame(self, function: Function, cause: str) -> DesignerError:
        name = getattr(function, "__name__", "a function")
        return self.fail(f"{self._bot.folder / 'program.py'}: {name} {cause}", cause)


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _as_stored(returned: Any) -> Any:
    """Passes a call's result through JSON, so that it is the same after a server restarts."""
    if returned is None:
        return {}
    if not hasattr(returned, "keys"):
        return returned
    return json.loads(json.dumps(dict(returned), default=str), parse_constant=str)
