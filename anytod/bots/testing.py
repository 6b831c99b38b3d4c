"""Runs a bot's tests, with the model or on the program alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anytod.bots.bot import Bot
from anytod.bots.cases import Case, Expectation, read_cases
from anytod.bots.folder import Definition
from anytod.bots.labels import answer_as_labelled
from anytod.bots.problems import raise_errors
from anytod.dialogue import Reply, inform
from anytod.errors import InputError


@dataclass(frozen=True)
class Difference:
    """One way in which a turn of a test differed from what was expected."""

    turn: int
    line: int
    user: str
    key: str
    expected: Any
    got: Any


@dataclass(frozen=True)
class Result:
    """A test, with the replies that the bot gave."""

    case: Case
    replies: Sequence[Reply]

    @property
    def differences(self) -> list[Difference]:
        turns = zip(self.case.expectations, self.case.lines, self.replies, strict=True)
        return [
            Difference(number, line, reply.utterance, *difference)
            for number, (expected, line, reply) in enumerate(turns, 1)
            for difference in _differences(expected, reply)
        ]


def cases_of(bot: Definition, only: Path | None = None) -> list[Case]:
    """Reads the bot's tests. If `only` is given, it returns just the tests in that file."""
    cases, problems = read_cases(bot.folder, bot.schema)
    raise_errors(problem for problem in problems if not only or problem.file.name == only.name)
    cases = [case for case in cases if not only or case.file.name == only.name]
    if not cases:
        raise InputError(f"{bot.folder / 'tests'}: no tests; /save in anytod chat writes one")
    return cases


def run_with_model(bot: Bot, cases: Sequence[Case]) -> list[Result]:
    """Runs one test at a time, since a program may keep data. A wrong turn does not end a test."""
    results = []
    for case in cases:
        conversation = bot.conversation(case.sender, case.metadata, case.now)
        results.append(
            Result(case, [conversation.say(expected.user or "") for expected in case.expectations])
        )
    return results


def run_without_model(bot: Definition, cases: Sequence[Case]) -> list[Result]:
    results = []
    for case in cases:
        replies: list[Reply] = []
        for expected in case.expectations:
            replies.append(answer_as_labelled(bot, case.message(replies, expected), expected))
        results.append(Result(case, replies))
    return results


def uncovered(bot: Definition, results: Sequence[Result]) -> dict[str, tuple[int, list[str]]]:
    """Counts the user actions and the system actions, and lists those that no turn reached."""
    replies = [reply for result in results for reply in result.replies]
    user = [*map(inform, bot.spec.slots), *bot.spec.user_actions, *bot.spec.goals]
    system = [*(f"request_{slot}" for slot in bot.spec.slots), *bot.spec.system_actions]
    sides = {
        "user_actions": (user, {name for reply in replies for name in reply.user_actions}),
        "system_actions": (system, {name for reply in replies for name in reply.selected}),
    }
    return {
        side: (len(set(names)), [name for name in dict.fromkeys(names) if name not in reached])
        for side, (names, reached) in sides.items()
    }


def _differences(expected: Expectation, reply: Reply) -> Iterator[tuple[str, Any, Any]]:
    got = {
        "heard": reply.heard,
        "state": reply.state,
        "user_actions": list(reply.user_actions),
        "undecided": list(reply.progress.undecided),
        "off_topic": reply.off_topic,
        "goals": list(reply.goals),
        "selected": list(reply.selected),
        "reply": reply.text,
    }
    for key, value in got.items():
        wanted = getattr(expected, key)
        if wanted is not None and _comparable(wanted) != _comparable(value):
            yield key, wanted, value
    if bool(reply.error) != expected.error:
        yield "error", None, reply.error or "an error was expected, and there was none"


def _comparable(value: Any) -> Any:
    if isinstance(value, str):
        return value.split()
    return set(value) if isinstance(value, list) else value
