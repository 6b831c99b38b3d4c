"""The parts of STAR's and STARv2's JSON that we use. Reading checks them and drops the rest."""

from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from anytod.corpora.corpus import MAX_TURNS, Text


class RawEvent(TypedDict):
    Agent: str
    Action: str
    Text: NotRequired[Text | None]
    ActionLabel: NotRequired[str | list[str] | None]
    PredictedBeliefState: NotRequired[dict[str, str | None]]
    Constraints: NotRequired[list[dict[str, Any]]]
    Item: NotRequired[dict[str, Any] | None]


class RawCapability(TypedDict):
    Task: str


class RawScenario(TypedDict):
    Domains: NotRequired[list[str | None]]
    Happy: bool
    MultiTask: bool
    WizardTask: NotRequired[Text]
    WizardCapabilities: Annotated[list[RawCapability], Field(min_length=1)]


class RawDialogue(TypedDict):
    DialogueID: int
    Scenario: RawScenario
    Events: Annotated[list[RawEvent], Field(max_length=MAX_TURNS)]


class RawField(TypedDict):
    Name: str
    ReadableName: NotRequired[str]
    Type: NotRequired[str]
    Categories: NotRequired[list[Any]]


class RawApi(TypedDict):
    input: list[RawField]
    output: list[RawField]
    required: list[str]


class RawTask(TypedDict, total=False):
    """A task file. Plain STAR's have only the first two keys, and give them other meanings."""

    replies: dict[str, str]
    graph: dict[str, str]
    """User or `db_` action → the system action after it."""
    r_graph: dict[str, str]
    """User or `db_` action → the system action before it."""
    slot_actions: dict[str, list[str]]
    useract_descs: dict[str, str]
    sysact_descs: dict[str, str]
    slot_descs: dict[str, str]
    """We add this key and `label_source`. The official files have neither."""
    label_source: str
