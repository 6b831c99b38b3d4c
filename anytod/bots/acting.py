"""The designer's side of one turn: the policy, then the selected actions' calls and replies."""

import copy
import json
import logging
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from anytod import dialogue
from anytod.bots.folder import Definition, Function
from anytod.bots.turn import Reply, Turn
from anytod.dialogue import DONTCARE, inform
from anytod.dialogue.built_in import FALLBACK, OFF_TOPIC
from anytod.dialogue.replies import fields_in, template_reply
from anytod.errors import InputError, unknown

_log = logging.getLogger(__name__)

T = TypeVar("T")


class _DesignerError(Exception):
    """Already recorded and logged. The user gets the fallback."""


class Acting:
    def __init__(self, bot: Definition, past: Sequence[Reply]) -> None:
        self._bot = bot
        self._last = past[-1] if past else Reply("", "", {})
        self._failed = dict(self._last.failed)
        self._results: dict[str, Any] = {}
        self._rejections: list[str] = []
        self._error: str | None = None

    def recommend(self, tracked: dialogue.Turn) -> list[str]:
        """The loop's program. It leaves the model no choice on a turn that is not understood."""
        actions = tracked.user_actions
        self._off_topic = False
        if OFF_TOPIC not in self._bot.spec.user_actions:
            self._off_topic = actions == (OFF_TOPIC,) and tracked.state == self._last.state
            actions = tuple(action for action in actions if action != OFF_TOPIC)
        self._tracked, self._state = replace(tracked, user_actions=actions), dict(tracked.state)
        try:
            self._recommended = self._run(self._bot.policy, self._checked_actions)
        except _DesignerError:
            self._recommended = []
        return [] if self._idle else self._recommended

    def finish(self, selected: Sequence[str]) -> Reply:
        """Takes the model's choice among what `recommend` returned."""
        tracked = self._tracked
        if self._idle:
            selected = [FALLBACK] * self._off_topic + self._pending()
        done: list[str] = []
        lines = self._take_rejections()
        try:
            for action in dict.fromkeys(self._order(selected)):
                done.append(action)
                if not self._idle:
                    self._call(action)
                if rejections := self._take_rejections():
                    lines += rejections
                    done += (question := self._next_question())
                    lines += map(self._say, question)
                    break
                lines.append(self._say(action))
        except _DesignerError:
            pass
        if self._error or not (done or lines):
            done.append(FALLBACK)
            lines.append(template_reply(self._bot.schema, [FALLBACK], self._fields()))
        heard = {
            slot: value
            for slot, value in tracked.state.items()
            if inform(slot) in tracked.user_actions or self._last.state.get(slot) != value
        }
        return Reply(
            tracked.utterance,
            " ".join(filter(None, lines)),
            self._state,
            tracked.user_actions,
            tuple(self._recommended),
            tuple(dict.fromkeys(done)),
            heard,
            off_topic=self._off_topic,
            results=self._results,
            failed=self._failed,
            error=self._error,
        )

    @property
    def _idle(self) -> bool:
        """Whether the user gave the bot nothing to act on, so that no call may run."""
        return self._off_topic or not self._tracked.utterance.strip()

    def _order(self, selected: Sequence[str]) -> list[str]:
        """The program's order is the order of the sentences."""
        return list(selected) if self._idle else [a for a in self._recommended if a in selected]

    def _pending(self) -> list[str]:
        """The question to repeat: the last one if the program still wants it, else its first."""
        for action in self._last.selected[-1:]:
            if action in self._recommended and self._last.text.endswith("?"):
                return [action]
        return [action for action in self._recommended if action not in self._bot.calls][:1]

    def _next_question(self) -> list[str]:
        recommended = self._run(self._bot.policy, self._checked_actions)
        self._take_rejections()
        return [action for action in recommended if self._bot.schema.system_action[action].slot][:1]

    def _call(self, action: str) -> None:
        if action not in self._bot.calls:
            return
        try:
            fields = self._run(self._bot.calls[action], _checked_fields)
        except _DesignerError as error:
            self._failed[action] = str(error)
            raise
        self._failed.pop(action, None)
        self._results |= {self._bot.spec.system_actions[action].call: fields, **fields}

    def _say(self, action: str) -> str:
        fields = self._fields()
        for sentence in self._bot.schema.system_action[action].say:
            for name in fields_in(sentence.text):
                if name not in fields:
                    cause = f"{action} says {{{name}}}, which no slot holds and no call returned"
                    raise self._report(f"{self._bot.folder / 'bot.yaml'}: {cause}", cause)
        return template_reply(self._bot.schema, [action], fields)

    def _fields(self) -> dict[str, Any]:
        """With the slots that this turn cleared, so that a call can clear what its reply names."""
        slots = {**self._tracked.state, **self._state}
        spoken = {slot: "any" if value == DONTCARE else value for slot, value in slots.items()}
        return {**self._tracked.results, **spoken, **self._results}

    def _run(self, function: Function, checked: Callable[[Any], T]) -> T:
        """A function that goes wrong changes nothing."""
        results = copy.deepcopy({**self._tracked.results, **self._results})
        turn = Turn(**vars(self._tracked), failed=dict(self._failed))
        turn = replace(turn, state=dict(self._state), results=results)
        try:
            value = checked(function(turn))
            self._state = self._checked_state(turn.state)
        except _WrongResult as error:
            name = getattr(function, "__name__", "a function")
            where = f"{self._bot.folder / 'program.py'}: {name}"
            raise self._report(f"{where} {error}", str(error)) from error
        except (Exception, SystemExit) as error:
            frames = error.__traceback__ and error.__traceback__.tb_next
            text = "".join(traceback.format_exception(type(error), error, frames))
            raise self._report(text.rstrip(), str(error) or type(error).__name__) from error
        self._rejections += turn.rejections
        return value

    def _checked_actions(self, returned: Any) -> list[str]:
        names = [returned] if isinstance(returned, str) else returned or []
        if not isinstance(names, Iterable):
            raise _WrongResult(f"returned {returned!r}, not a list of action names")
        known, names = self._bot.schema.system_action, list(map(str, names))
        for name in names:
            if name not in known:
                raise _WrongResult(f"returned an {unknown('system action', name, known)}")
        return list(dict.fromkeys(names))

    def _checked_state(self, state: Mapping[str, Any]) -> dict[str, str]:
        for slot in state.keys() - self._state.keys() - self._bot.spec.slots.keys():
            raise _WrongResult(f"set an {unknown('slot', str(slot), self._bot.spec.slots)}")
        return {slot: str(value) for slot, value in state.items() if value is not None}

    def _take_rejections(self) -> list[str]:
        taken, self._rejections = self._rejections, []
        return taken

    def _report(self, details: str, message: str) -> _DesignerError:
        _log.error("%s", details)
        self._error = details
        return _DesignerError(message)


class _WrongResult(InputError):
    """A designer's function returned, but with something unusable."""


def _checked_fields(returned: Any) -> dict[str, Any]:
    """As JSON gives them back, so that a restarted server sees what a running one does."""
    if returned is not None and not hasattr(returned, "keys"):
        raise _WrongResult(f"returned {type(returned).__name__}, not a dict of fields or None")
    fields: dict[str, Any] = json.loads(json.dumps(dict(returned or {}), default=str))
    return fields
