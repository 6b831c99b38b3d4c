"""The model-written tasks and wordings from which conversations are put together."""

from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from typing import Any

import pydantic
import yaml

_FILES = resources.files("anytod.corpora.synthetic")


@dataclass(frozen=True, kw_only=True)
class Named:
    """A slot or an action with several names and descriptions. Each dialogue draws one of each."""

    names: list[str]
    about: list[str]
    say: list[str] = field(default_factory=list)
    """What users say, with `{}` for a slot's own value and `{name}` for any slot's."""


@dataclass(frozen=True, kw_only=True)
class SlotSpec(Named):
    """A slot as a task file gives it: its possible values, and the ways to ask for and say them."""

    ask: list[str]
    listed: dict[str, list[str]] = field(default_factory=dict)
    values: list[str] = field(default_factory=list)
    kind: str = ""
    yes_no: dict[str, list[str]] = field(default_factory=dict)
    any: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    """Replies to `ask`, which need not say what the value is for."""
    changes: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class RequestSpec(Named):
    """Something that the bot does for the user once the request's slots are filled."""

    slots: list[str]
    done: str


@dataclass(frozen=True, kw_only=True)
class ActionSpec(Named):
    """A side question or remark from the user, with the bot's reply."""

    reply: str
    unless: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class FactSpec(Named):
    """Something that users can ask for and never set."""

    nouns: list[str]
    value: str


@dataclass(frozen=True)
class TaskSpec:
    """One task of the library, from which many different bots can be drawn."""

    name: str
    about: list[str]
    slots: list[SlotSpec]
    requests: list[RequestSpec]
    together: list[str]
    actions: list[ActionSpec]
    chatter: list[str]
    facts: list[FactSpec] = field(default_factory=list)


@dataclass(frozen=True)
class Common:
    """The values, replies, actions and phrases that all tasks share."""

    kinds: dict[str, list[str]]
    answer_of_kind: dict[str, list[str]]
    replies: dict[str, list[str]]
    actions: list[ActionSpec]
    phrases: dict[str, list[str]]


@cache
def tasks() -> dict[str, TaskSpec]:
    names = sorted(path.name for path in (_FILES / "tasks").iterdir())
    specs = [spec for name in names for spec in _read(f"tasks/{name}")]
    return {task.name: task for task in pydantic.TypeAdapter(list[TaskSpec]).validate_python(specs)}


@cache
def value_lists() -> list[list[str]]:
    """The values of every slot that has a list."""
    return [list(slot.listed) for task in tasks().values() for slot in task.slots if slot.listed]


@cache
def common() -> Common:
    return pydantic.TypeAdapter(Common).validate_python(_read("common.yaml"))


def _read(name: str) -> Any:
    return yaml.load((_FILES / name).read_bytes(), yaml.CBaseLoader)
