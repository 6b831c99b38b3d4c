"""Writes a conversation down as one of a bot's tests."""

import itertools
from typing import Any

import yaml

from anytod.bots.cases import VERSION, Expectation
from anytod.bots.folder import Definition
from anytod.bots.masking import masked_turns
from anytod.bots.message import ANONYMOUS, Message
from anytod.bots.secret_values import MASK
from anytod.dialogue import Reply
from anytod.errors import InputError

_LONGEST_NAME = 60


def save_case(
    bot: Definition, name: str, upcoming: Message, labels: Expectation | None = None
) -> str:
    """Saves the turns before a message as a new test file, and says where.

    With `labels`, the test ends with one more turn. With no name, it takes a free `chat_<n>`.
    """
    turns = upcoming.past
    states_before = [{}, *(turn.state for turn in turns)]
    expectations = list(map(_expectation, turns, states_before))
    if labels:
        said = Reply(labels.user or "", "", {}, heard=labels.heard or {})
        [masked] = masked_turns([said], bot.schema)
        safe = {"user": masked.utterance, "heard": masked.heard}
        expectations.append(labels.model_dump(exclude_defaults=True) | safe)
    if not expectations:
        raise InputError("there is nothing to save yet")
    stem, tests = name.removesuffix(".yaml"), bot.folder / "tests"
    if len(stem) > _LONGEST_NAME or not all(char.isalnum() or char in " _-" for char in stem):
        allowed = f"letters, digits, spaces, _ and -, and at most {_LONGEST_NAME} of them"
        raise InputError(f"{name!r}: a test's name is {allowed}")
    numbered = (f"chat_{number}" for number in itertools.count(1))
    stem = stem or next(free for free in numbered if not (tests / f"{free}.yaml").exists())
    script: dict[str, Any] = {"version": VERSION, "name": stem}
    if upcoming.sender != ANONYMOUS or upcoming.metadata:
        script |= {"sender": upcoming.sender, "metadata": dict(upcoming.metadata)}
    # A date in a reply must stay the same day when the test is run.
    script["now"] = f"{upcoming.now:%Y-%m-%d %H:%M}"
    script["turns"] = expectations
    text = yaml.safe_dump(script, allow_unicode=True, sort_keys=False, default_flow_style=None)
    tests.mkdir(exist_ok=True)
    try:
        with (path := tests / f"{stem}.yaml").open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise InputError(f"{path} exists; choose another name") from error
    return f"Saved {path}" + f"; put test values in place of each {MASK}" * (MASK in text)


def _expectation(turn: Reply, before: dict[str, str]) -> dict[str, Any]:
    program_changed_state = turn.state != before | turn.heard
    return {
        "user": turn.utterance,
        **({"heard": dict(turn.heard)} if program_changed_state else {}),
        "state": dict(turn.state),
        "user_actions": list(turn.user_actions),
        **({"undecided": list(turn.progress.undecided)} if turn.progress.undecided else {}),
        **({"off_topic": True} if turn.off_topic else {}),
        "selected": list(turn.selected),
        "reply": turn.text,
    }
