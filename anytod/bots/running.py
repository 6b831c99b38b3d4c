"""Runs a designer's functions for one turn, and checks what they do."""

import copy
import itertools
import json
import logging
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from types import FrameType
from typing import Any

from anytod.bots import failures
from anytod.bots.folder import Definition
from anytod.bots.masking import Masker
from anytod.bots.message import Message
from anytod.bots.past import Results, updated
from anytod.bots.runner import Convert, Function, TimeLimitError, TurnAbandonedError
from anytod.bots.secret_values import secrets_in
from anytod.bots.slot_values import SlotValues
from anytod.dialogue import ITEM_SEPARATOR, Reply, Turn, inform
from anytod.dialogue.agenda import Agenda
from anytod.dialogue.reply import flattened
from anytod.errors import unknown

_OUR_PACKAGES = ("anytod", "concurrent")
"""A traceback starts after their frames, at the designer's own code."""

_log = logging.getLogger(__name__)


class DesignerError(Exception):
    """The designer's code went wrong. The cause has been logged, and the user gets the fallback."""


class ProgramRun:
    """Runs the policy and the calls of one turn, and holds what they leave."""

    def __init__(
        self, bot: Definition, message: Message, turn: Turn, agenda: Agenda, values: SlotValues
    ) -> None:
        self._bot, self._message, self._turn = bot, message, turn
        self.agenda, self.slot_values = agenda, values
        self.user_actions, self.confirming = turn.user_actions, turn.confirming
        self.memory = message.last.memory
        self.seen_state = dict(agenda.state)
        """Each slot's newest value in this turn, even if it has been cleared since."""
        self._summary = message.summary(bot.schema)
        self.results: Results = {}
        """What this turn's calls returned, by function."""
        self.before_calls = message.last
        """The turn as it stands when the policy has run, and nothing has been done."""
        self._begun: dict[str, dict[str, str]] = {}
        self.failed: dict[str, str] = {}
        self.unknown: list[str] = []
        """The failed actions whose call passed the time limit."""
        self.rejections: list[str] = []
        self.error: str | None = None

    @property
    def state(self) -> dict[str, str]:
        return dict(self.agenda.state)

    @property
    def all_results(self) -> dict[str, Any]:
        return flattened(updated(self._summary.results, self.results))

    def policy(self) -> list[tuple[str, ...]]:
        """Runs the policy, and returns its choices: each is one action, or several together."""
        policy, known = self._bot.policy, self._bot.schema.system_action
        returned = self._run(policy, self._message.runner.run, _listed)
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
        self._begun[action] = failures.without_secrets(self._bot.schema, self.state)
        call = partial(self._message.runner.call, if_lost=self._as_if_lost)
        try:
            fields = self._run(function, call, _as_stored)
            if not isinstance(fields, dict):
                kind = type(fields).__name__
                raise self._blame(function, f"returned {kind}, not a dict of fields or None")
        except DesignerError as error:
            self.failed[action] = str(error)
            if isinstance(error.__cause__, TimeLimitError):
                self.unknown.append(action)
            raise
        self.results[self._bot.spec.system_actions[action].call] = fields

    def fail(self, details: str, message: str, *states: Mapping[str, str]) -> DesignerError:
        masker = self.masker(*states)
        self.error = masker.text(details)
        _log.error("%s", self.error)
        return DesignerError(masker.text(message))

    def masker(self, *states: Mapping[str, str]) -> Masker:
        """Knows the conversation's secrets so far, and those of `states`."""
        schema = self._bot.schema
        secrets = secrets_in(schema, self._turn.state, self.seen_state, *states)
        return Masker(schema, (*secrets, *self._summary.secrets))

    def go_on_with(self, agenda: Agenda) -> None:
        self.agenda = agenda
        self.seen_state |= agenda.state

    def forget_cleared_informs(self) -> None:
        """Drops the inform actions of cleared slots.

        A second run of the policy can then rely on every informed slot being in the state.
        """
        gone = {inform(slot) for slot in self._bot.spec.slots if slot not in self.agenda.state}
        self.user_actions = tuple(action for action in self.user_actions if action not in gone)

    def _as_if_lost(self) -> Reply:
        return failures.as_if_lost(self._bot.spec, self.before_calls, self._begun)

    def _run(
        self, function: Function, run: Callable[[Function, Turn, Convert], Any], convert: Convert
    ) -> Any:
        """Runs the function on a copy of the turn, so that nothing changes if it raises."""
        turn = self._turn_to_show()
        try:
            value = run(function, turn, convert)
        except (KeyboardInterrupt, TurnAbandonedError):
            raise
        except TimeLimitError as error:
            raise self._blame(function, str(error)) from error
        except BaseException as error:
            cause = str(error) or type(error).__name__
            # The function may have set a secret before it raised.
            left = turn.state if isinstance(turn.state, dict) else {}
            state = {name: str(value) for name, value in left.items()}
            raise self.fail(_traceback_of(error), cause, state) from error
        agenda, memory = self._agenda_left_by(function, turn), self._memory_left_by(function, turn)
        if turn.results != self.all_results:
            raise self._blame(function, "changed turn.results; to keep data, use turn.memory")
        self.go_on_with(agenda)
        self.memory = memory
        self.confirming = turn.confirming and self.confirming
        self.rejections += [self.masker().text(message) for message in turn.rejections]
        return value

    def _turn_to_show(self) -> Turn:
        message = self._message
        return replace(
            self._turn,
            state=self.state,
            user_actions=self.user_actions,
            results=copy.deepcopy(self.all_results),
            failed=dict(message.last.failed),
            unknown=message.last.progress.unknown,
            rejections=[],
            sender=message.sender,
            metadata=message.metadata,
            now=message.now,
            memory=copy.deepcopy(self.memory),
            goals=self.agenda.names,
            confirming=self.confirming,
            known_goals=self._bot.schema.goal,
            parse=self.slot_values.parsed,
        )

    def _agenda_left_by(self, function: Function, turn: Turn) -> Agenda:
        if not isinstance(turn.state, dict) or not isinstance(turn.goals, list):
            raise self._blame(function, "must leave turn.state a dict and turn.goals a list")
        schema, state = self._bot.schema, {}
        for name, value in turn.state.items():
            if not (slot := schema.slot.get(name)):
                raise self._blame(function, f"set an {unknown('slot', str(name), schema.slot)}")
            items = value if slot.many and _is_list(value) else [value]
            if value is not None and items:
                state[name] = ITEM_SEPARATOR.join(map(str, items))
                if not self.slot_values.fits(name, state[name]):
                    raise self._blame(function, f"set {name} to a value that does not parse")
        for goal in turn.goals:
            if not isinstance(goal, str) or goal not in schema.goal:
                raise self._blame(function, f"opened an {unknown('goal', str(goal), schema.goal)}")
        return replace(self.agenda, state=state).arranged(turn.goals)

    def _memory_left_by(self, function: Function, turn: Turn) -> dict[str, Any]:
        try:
            return dict(_through_json(turn.memory))
        except (TypeError, ValueError, RecursionError) as error:
            raise self._blame(function, f"left turn.memory unfit for JSON: {error}") from error

    def _blame(self, function: Function, cause: str) -> DesignerError:
        name = getattr(function, "__name__", "a function")
        return self.fail(f"{self._bot.folder / 'program.py'}: {name} {cause}", cause)


def _traceback_of(error: BaseException) -> str:
    frames = error.__traceback__
    while frames and _package_of(frames.tb_frame) in _OUR_PACKAGES:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _listed(value: Any) -> Any:
    if not _is_list(value):
        return value
    return [list(item) if _is_list(item) else item for item in value]


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _as_stored(returned: Any) -> Any:
    """Passes a call's result through JSON, so that it is the same after a server restarts."""
    if returned is None:
        return {}
    if not hasattr(returned, "keys"):
        return returned
    return _through_json(dict(returned))


def _through_json(value: Any) -> Any:
    """A date or a Decimal becomes text. An error would come after the call has had its effect."""
    return json.loads(json.dumps(value, default=str), parse_constant=str)
