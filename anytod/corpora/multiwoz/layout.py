"""The parts of MultiWOZ's JSON that we use. Reading checks them and drops the rest."""

from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from anytod.corpora.corpus import MAX_TURNS, Text


class Acts(TypedDict, total=False):
    dialog_act: dict[str, list[tuple[str, str]]] | str
    """The turn's acts, or a string if the turn was not annotated."""
    span_info: list[tuple[str, str, str, int, int]]
    """Each span is act, slot, value, start and end.

    Version 2.1 counts words and includes the end. Version 2.2 counts characters.
    """


class DomainState21(TypedDict, total=False):
    semi: dict[str, str]
    book: dict[str, Any]


class Turn21(Acts):
    text: Text
    metadata: dict[str, DomainState21]


class DomainGoal(TypedDict, total=False):
    info: dict[str, str]
    reqt: list[str]
    book: dict[str, Any]


class Goal(TypedDict, total=False):
    attraction: DomainGoal
    hospital: DomainGoal
    hotel: DomainGoal
    police: DomainGoal
    restaurant: DomainGoal
    taxi: DomainGoal
    train: DomainGoal


class Dialogue21(TypedDict):
    goal: Goal
    log: Annotated[list[Turn21], Field(max_length=MAX_TURNS)]


class State22(TypedDict):
    slot_values: dict[str, list[str]]


class Frame22(TypedDict):
    state: NotRequired[State22]


class Turn22(TypedDict):
    turn_id: str
    utterance: Text
    frames: list[Frame22]


class Dialogue22(TypedDict):
    dialogue_id: Text
    turns: Annotated[list[Turn22], Field(max_length=MAX_TURNS)]


class SchemaSlot(TypedDict):
    name: str
    description: str
    is_categorical: bool
    possible_values: NotRequired[list[str]]


class SchemaIntent(TypedDict):
    name: str
    description: str
    optional_slots: dict[str, str]


class SchemaService(TypedDict):
    service_name: str
    slots: list[SchemaSlot]
    intents: list[SchemaIntent]
