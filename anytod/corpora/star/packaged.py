"""The data that ships with the package."""

from functools import cache
from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from anytod.corpora.star.layout import RawTask
from anytod.files import read_json

_DATA = Path(__file__).parent / "data"


class SlotNotes(TypedDict):
    description: str
    question: NotRequired[str]


class TaskNotes(TypedDict):
    purpose: str
    slots: dict[str, SlotNotes]


@cache
def user_graphs() -> dict[str, RawTask]:
    return read_json(_DATA / "sam_graphs.json", dict[str, RawTask])


@cache
def not_happy_ids() -> set[int]:
    return read_json(_DATA / "not_happy_ids.json", set[int])


@cache
def task_notes() -> dict[str, TaskNotes]:
    return read_json(_DATA / "slots.json", dict[str, TaskNotes])


def domain_of(task: str) -> str:
    """Takes the domain from the task's name.

    The scenario's own domain is null in 145 dialogues, which would leak them into training.
    """
    return task.partition("_")[0]
