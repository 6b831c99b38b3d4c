"""The YAML files of written turns. The README beside this file explains each key."""

from functools import cache
from pathlib import Path

import pydantic
import yaml

from anytod.dialogue import SlotType
from anytod.errors import InputError, first_line

FOLDER = Path(__file__).with_name("bots")


class _Entry(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True)


class WrittenSlot(_Entry):
    name: str
    about: str
    ask: str = ""
    values: tuple[str, ...] = ()
    type: SlotType = "text"
    many: bool = False


class WrittenAction(_Entry):
    name: str
    about: str


class WrittenTurn(_Entry):
    """One user message, with the state and the reply before it, and its labels."""

    user: str
    asked: str | None = None
    system: str = ""
    state: dict[str, str | tuple[str, ...]] = pydantic.Field(default_factory=dict)
    set: dict[str, str] = pydantic.Field(default_factory=dict)
    add: dict[str, tuple[str, ...]] = pydantic.Field(default_factory=dict)
    remove: dict[str, tuple[str, ...]] = pydantic.Field(default_factory=dict)
    take: dict[str, str] = pydantic.Field(default_factory=dict)
    clear: tuple[str, ...] = ()
    did: tuple[str, ...] = ()


class WrittenBot(_Entry):
    """A small bot's schema, with labelled examples of what its users say."""

    task: str
    slots: tuple[WrittenSlot, ...] = ()
    goals: tuple[WrittenAction, ...] = ()
    actions: tuple[WrittenAction, ...] = ()
    turns: tuple[WrittenTurn, ...]


def read_bots(path: Path) -> list[WrittenBot]:
    """Every scalar is read as text, so that `no` and `9:30` stay as they were typed."""
    try:
        documents = list(yaml.load_all(path.read_bytes(), yaml.CBaseLoader))
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from error
    bots = []
    for number, document in enumerate(filter(None, documents), 1):
        try:
            bots.append(WrittenBot.model_validate(document))
        except pydantic.ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))
            raise InputError(
                f"{path}: bot {number}, {place}: {first_line(fault['msg'])}"
            ) from error
    return bots


@cache
def packaged_bots() -> dict[str, WrittenBot]:
    """Returns the shipped bots, keyed by file name and position, such as `first_a/3`."""
    return {
        f"{path.stem}/{number}": bot
        for path in sorted(FOLDER.glob("*.yaml"))
        for number, bot in enumerate(read_bots(path), 1)
    }
