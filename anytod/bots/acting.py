"""The designer's side of one turn: the policy, then the selected actions' calls and replies."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from anytod import dialogue
from anytod.bots.folder import Definition
from anytod.bots.running import DesignerError, Runner
from anytod.bots.turn import Reply
from anytod.dialogue import inform
from anytod.dialogue.built_in import FALLBACK, OFF_TOPIC, spoken
from anytod.dialogue.replies import fields_in, template_reply


class Acting:
    def __init__(self, bot: Definition, past: Sequence[Reply]) -> None:
        self._bot, self._past = bot, past
        self._last = past[-1] if past else Reply("", "", {})
        self._choices: list[tuple[str, ...]] = []
        self._rejections: list[str] = []
        self._done: list[str] = []
        self._lines: list[str] = []

    def recommend(self, tracked: dialogue.Turn) -> list[str]:
        """The loop's program. It gives the model nothing where there is nothing to choose."""
        actions, self._off_topic = tracked.user_actions, False
        if OFF_TOPIC not in self._bot.spec.user_actions:
            self._off_topic = actions == (OFF_TOPIC,) and tracked.state == self._last.state
            actions = tuple(action for action in actions if action != OFF_TOPIC)
        self._idle = self._off_topic or not tracked.utterance.strip()
        self._tracked = replace(tracked, user_actions=actions)
        self._runner = Runner(self._bot, self._past, self._tracked)
        with contextlib.suppress(DesignerError):
            self._choices = self._runner.policy()
        self._recommended = _actions_of(self._choices)
        return [] if self._idle or len(self._choices) == 1 else self._recommended

    def finish(self, selected: Sequence[str]) -> Reply:
        """Takes the model's choice among what `recommend` returned."""
        tracked, runner = self._tracked, self._runner
        self._say_rejections()
        with contextlib.suppress(DesignerError):
            if self._idle:
                self._repeat_question()
            else:
                self._carry_out(_actions_of(self._chosen(selected)))
        if FALLBACK not in self._done and (runner.error or not (self._done or self._lines)):
            self._fall_back()
        heard = {
            slot: value
            for slot, value in tracked.state.items()
            if inform(slot) in tracked.user_actions or self._last.state.get(slot) != value
        }
        return Reply(
            tracked.utterance,
            " ".join(filter(None, self._lines)),
            runner.state,
            tracked.user_actions,
            tuple(self._recommended),
            tuple(self._done),
            heard,
            off_topic=self._off_topic,
            results=runner.results,
            rejections=tuple(self._rejections),
            failed=runner.failed,
            error=runner.error,
        )

    def _chosen(self, selected: Sequence[str]) -> list[tuple[str, ...]]:
        """The choices that were selected whole, or else the one that comes nearest."""
        whole = [choice for choice in self._choices if set(choice) <= set(selected)]
        return whole or sorted(self._choices, key=lambda one: -len({*one} & {*selected}))[:1]

    def _carry_out(self, actions: Sequence[str]) -> None:
        """An action that is rejected or fails is not done, and nor are those after it."""
        for number, action in enumerate(actions):
            self._runner.call(action)
            if self._say_rejections():
                return self._ask_again(tried=actions[: number + 1])
            self._say(action)

    def _ask_again(self, tried: Sequence[str]) -> None:
        self._runner.forget_cleared_informs()
        again = _actions_of(self._runner.policy())
        questions = [one for one in again if one not in tried and self._asks(one)]
        self._runner.rejections.clear()
        for question in questions[:1]:
            self._runner.call(question)
            if not self._say_rejections():
                self._say(question)

    def _repeat_question(self) -> None:
        """The last question if the program still wants it, else its first that needs no call."""
        if self._off_topic:
            self._fall_back()
        last = [one for one in self._last.selected[-1:] if one in self._recommended]
        fresh = [one for one in self._recommended if one not in self._bot.calls]
        asked = [one for one in last if "?" in self._last.text or self._asks(one)]
        questions = [one for one in (*asked, *filter(self._asks, fresh)) if one != FALLBACK]
        for question in questions[:1]:
            self._say(question)

    def _fall_back(self) -> None:
        with contextlib.suppress(DesignerError):
            if FALLBACK not in self._runner.failed:
                self._runner.call(FALLBACK)
        self._done.append(FALLBACK)
        self._lines.append(template_reply(self._bot.schema, [FALLBACK], self._fields()))

    def _asks(self, name: str) -> bool:
        action = self._bot.schema.system_action[name]
        return bool(action.slot) or any("?" in sentence.text for sentence in action.say)

    def _say(self, action: str) -> None:
        fields = self._fields()
        for sentence in self._bot.schema.system_action[action].say:
            for name in fields_in(sentence.text):
                if name not in fields:
                    cause = f"{action} says {{{name}}}, which no slot holds and no call returned"
                    raise self._runner.fail(f"{self._bot.folder / 'bot.yaml'}: {cause}", cause)
        self._done.append(action)
        self._lines.append(template_reply(self._bot.schema, [action], fields))

    def _say_rejections(self) -> bool:
        rejections, self._runner.rejections = self._runner.rejections, []
        self._lines += rejections
        self._rejections += rejections
        return bool(rejections)

    def _fields(self) -> dict[str, Any]:
        """With the slots that this turn cleared, so that a call can clear what its reply names."""
        runner = self._runner
        slots = {**self._tracked.state, **runner.state}
        said = {slot: spoken(value) for slot, value in slots.items()}
        newest = {name: value for one in runner.results.values() for name, value in one.items()}
        return {**runner.all_results, **said, **newest}


def _actions_of(choices: Sequence[tuple[str, ...]]) -> list[str]:
    return list(dict.fromkeys(itertools.chain(*choices)))
