"""Runs a bot's tests, with the model or on the program alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anytod.bots.acting import Acting
from anytod.bots.bot import Bot
from anytod.bots.cases import Case, Step, read_cases
from anytod.bots.folder import Definition
from anytod.bots.problems import raise_errors
from anytod.bots.turn import Reply
from anytod.dialogue import Exchange, Turn, inform
from anytod.dialogue.built_in import OFF_TOPIC
from anytod.errors import InputError


@dataclass(frozen=True)
class Difference:
    turn: int
    line: int
    user: str
    key: str
    expected: Any
    got: Any


@dataclass(frozen=True)
class Result:
    case: Case
    replies: Sequence[Reply]

    @property
    def differences(self) -> list[Difference]:
        turns = zip(self.case.steps, self.case.lines, self.replies, strict=True)
        return [
            Difference(number, line, reply.utterance, *difference)
            for number, (step, line, reply) in enumerate(turns, 1)
            for difference in _differences(step, reply)
        ]


def cases_of(bot: Definition, only: Path | None = None) -> list[Case]:
    """`only` is one file of the bot's tests."""
    cases, problems = read_cases(bot.folder, bot.schema)
    raise_errors(one for one in problems if not only or one.file.name == only.name)
    cases = [one for one in cases if not only or one.file.name == only.name]
    if not cases:
        raise InputError(f"{bot.folder / 'tests'}: no tests; /save in anytod chat writes one")
    return cases


def run_with_model(bot: Bot, cases: Sequence[Case]) -> list[Result]:
    """One at a time, since a program may keep data of its own. An early error carries on."""
    results = []
    for case in cases:
        conversation = bot.conversation()
        results.append(Result(case, [conversation.say(step.user or "") for step in case.steps]))
    return results


def run_without_model(bot: Definition, cases: Sequence[Case]) -> list[Result]:
    results = []
    for case in cases:
        replies: list[Reply] = []
        for step in case.steps:
            replies.append(answer_as_labelled(bot, replies, step))
        results.append(Result(case, replies))
    return results


def answer_as_labelled(bot: Definition, past: Sequence[Reply], step: Step) -> Reply:
    """The step's own values and user actions stand in for the model."""
    before, heard = past[-1].state if past else {}, step.heard
    if heard is None:
        heard = {
            slot: value
            for slot, value in (step.state or {}).items()
            if before.get(slot) != value or inform(slot) in (step.user_actions or ())
        }
    actions = map(inform, heard) if step.user_actions is None else step.user_actions
    said = Exchange(
        step.user or "", before | heard, (*actions, *[OFF_TOPIC] * bool(step.off_topic))
    )
    acting = Acting(bot, past)
    recommended = acting.recommend(Turn.at_end_of([*(one.as_exchange() for one in past), said]))
    return acting.finish(
        [one for one in recommended if one in (step.selected or ())] or recommended
    )


def uncovered(bot: Definition, results: Sequence[Result]) -> dict[str, tuple[int, list[str]]]:
    """For each side: how many actions there are to cover, and those that no turn reached."""
    replies = [reply for result in results for reply in result.replies]
    user = [*map(inform, bot.spec.slots), *bot.spec.user_actions]
    system = [*(f"request_{slot}" for slot in bot.spec.slots), *bot.spec.system_actions]
    sides = {
        "user_actions": (user, {name for reply in replies for name in reply.user_actions}),
        "system_actions": (system, {name for reply in replies for name in reply.selected}),
    }
    return {
        side: (len(set(names)), [name for name in dict.fromkeys(names) if name not in reached])
        for side, (names, reached) in sides.items()
    }


def _differences(step: Step, reply: Reply) -> Iterator[tuple[str, Any, Any]]:
    got = {
        "heard": reply.heard,
        "state": reply.state,
        "user_actions": list(reply.user_actions),
        "off_topic": reply.off_topic,
        "selected": list(reply.selected),
        "reply": reply.text,
    }
    for key, value in got.items():
        expected = getattr(step, key)
        if expected is not None and _comparable(expected) != _comparable(value):
            yield key, expected, value
    if bool(reply.error) != step.error:
        yield "error", None, reply.error or "an error was expected, and there was none"


def _comparable(value: Any) -> Any:
    if isinstance(value, str):
        return value.split()
    return set(value) if isinstance(value, list) else value
