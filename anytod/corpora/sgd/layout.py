"""The parts of SGD's JSON that we use. Reading checks them and drops the rest."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from anytod.corpora.corpus import MAX_TURNS, Text


class RawSlot(TypedDict):
    name: str
    description: str
    is_categorical: bool
    possible_values: list[str]


class RawIntent(TypedDict):
    name: str
    description: str
    is_transactional: bool
    required_slots: list[str]
    optional_slots: dict[str, str]
    result_slots: NotRequired[list[str]]
    offered_slots: NotRequired[list[str]]


class RawService(TypedDict):
    service_name: str
    slots: list[RawSlot]
    intents: list[RawIntent]


class RawAction(TypedDict):
    act: str
    slot: str
    values: list[str]


class RawState(TypedDict):
    slot_values: dict[str, Annotated[list[str], Field(min_length=1)]]


class RawCall(TypedDict):
    method: str


class RawFrame(TypedDict):
    service: str
    actions: list[RawAction]
    state: NotRequired[RawState]
    service_call: NotRequired[RawCall]


class RawTurn(TypedDict):
    speaker: Literal["USER", "SYSTEM"]
    utterance: Text
    frames: Annotated[list[RawFrame], Field(min_length=1)]


class RawDialogue(TypedDict):
    dialogue_id: Text
    services: Annotated[list[str], Field(min_length=1)]
    turns: Annotated[list[RawTurn], Field(min_length=2, max_length=MAX_TURNS)]
