"""A bot's tests: conversations in `tests/*.yaml`, with what is expected of each turn."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from anytod.agent.checks import can_take
from anytod.bots.bot import MAX_MESSAGE_CHARACTERS
from anytod.bots.documents import Document, Section, as_list, empty_as, read_documents
from anytod.bots.message import ANONYMOUS, Message
from anytod.bots.problems import BotError, Problem
from anytod.dialogue import DONTCARE, Reply, Schema, Slot
from anytod.errors import unknown

VERSION = 1

_Values = Annotated[dict[str, str] | None, empty_as({})]


_Names = Annotated[list[str] | None, BeforeValidator(as_list)]


class Expectation(Section):
    """What the user says in one turn, and what should follow. What is left out is not checked."""

    user: Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS)] | None = None
    state: _Values = None
    heard: _Values = None
    user_actions: _Names = None
    undecided: _Names = None
    off_topic: bool | None = None
    goals: _Names = None
    selected: _Names = None
    reply: str | None = None
    error: bool = False


class _Script(Section):
    version: int = VERSION
    name: str = ""
    sender: str = ANONYMOUS
    metadata: Annotated[dict[str, Any], empty_as({})] = {}
    now: datetime | None = None
    turns: Annotated[list[Expectation], Field(max_length=1000)] = []


@dataclass(frozen=True)
class Case:
    """One test conversation, with the line on which each of its turns begins."""

    name: str
    file: Path
    expectations: Sequence[Expectation]
    lines: Sequence[int]
    sender: str = ANONYMOUS
    metadata: Mapping[str, Any] = field(default_factory=dict)
    now: datetime | None = None

    def message(self, past: Sequence[Reply], turn: Expectation) -> Message:
        return Message(
            past, turn.user or "", self.sender, self.metadata, self.now or datetime.now()
        )


def read_cases(folder: Path, schema: Schema) -> tuple[list[Case], list[Problem]]:
    cases, problems = [], []
    for path in sorted((folder / "tests").glob("[!.]*.y*ml")):
        if path.suffix not in (".yaml", ".yml"):
            continue
        try:
            for document in read_documents(path):
                cases.append(_case(document, schema))
                problems += document.problems
        except BotError as error:
            problems += error.problems
    return cases, problems


def _case(document: Document, schema: Schema) -> Case:
    script = document.parsed(_Script)
    if script.version > VERSION:
        document.report(("version",), f"version {script.version} needs a newer anytod")
    if not script.turns and not document.problems:
        document.report((), "add turns, each with user: and what to expect")
    slots = [slot.name for slot in schema.slots]
    user_actions = [action.name for action in schema.all_user_actions]
    for index, expected in enumerate(script.turns):
        if expected.user is None:
            document.report(("turns", index), "add user: with what the user says")
        for key, kind, known in (
            ("state", "slot", slots),
            ("heard", "slot", slots),
            ("user_actions", "user action", user_actions),
            ("undecided", "goal", list(schema.goal)),
            ("goals", "goal", list(schema.goal)),
            ("selected", "system action", list(schema.system_action)),
        ):
            for name in getattr(expected, key) or ():
                if name not in known:
                    document.report(("turns", index, key), unknown(kind, name, known))
        for key, slot in itertools.product(("state", "heard"), schema.slots):
            value = (getattr(expected, key) or {}).get(slot.name)
            if value is not None and not can_take(slot, value):
                document.report(("turns", index, key), why_not(slot, value), "warning")
    lines = [document.line(("turns", index)) for index in range(len(script.turns))]
    name = script.name or document.path.stem
    return Case(
        name, document.path, script.turns, lines, script.sender, script.metadata, script.now
    )


def why_not(slot: Slot, value: str) -> object:
    if value == DONTCARE:
        return f"{slot.name} can be dontcare only with allow_any: true in bot.yaml"
    return unknown(f"value of {slot.name}", value, slot.values)
