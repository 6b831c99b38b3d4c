"""The content of `bot.yaml`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from anytod.bots.documents import Section, as_list, empty_as
from anytod.dialogue import SlotType

VERSION = 1

Description = Annotated[str, Field(max_length=500)]
Text = Annotated[str, Field(max_length=10_000)]
Names = Annotated[list[Description], Field(max_length=100), BeforeValidator(as_list)]
Examples = Annotated[
    list[Annotated[str, Field(min_length=1, max_length=2000)]],
    Field(max_length=500),
    BeforeValidator(as_list),
]


class _Described(Section):
    """An entry that can be written as its description alone."""

    @classmethod
    def expanded(cls, given: Any) -> Any:
        return {"description": given} if isinstance(given, str) else given


class SlotSpec(_Described):
    description: Description = ""
    """What the value is, in a few words. The model reads it."""
    values: Annotated[list[Description], Field(max_length=200), empty_as([])] = []
    """The only values that the slot takes. Without a list, it takes any text."""
    ask: Text = ""
    """What the built-in action `request_<slot>` says."""
    type: SlotType = "text"
    """How the user's words are parsed. Words that do not parse are asked for again."""
    pattern: Description = ""
    """A regular expression that the whole of a text value must match."""
    currency: Description = ""
    """For money, the only currency that is accepted, such as USD."""
    past: bool = False
    """For a date, whether Monday means the last one rather than the next."""
    many: bool = False
    """Whether the value is a list that users add to and take from."""
    allow_any: bool = False
    """Whether a user who does not mind sets the slot to dontcare."""
    secret: bool = False
    """Whether the value is masked wherever a conversation is shown."""
    keep: bool = False
    """Whether the value outlasts the goal or the confirmation that used it."""
    buttons: bool = False
    """Whether the slot's question offers a button for each listed value."""
    invalid: Text = ""
    """What the bot says to a value that it refuses, in place of its own words."""
    examples: Examples = []
    """Values as users would type them, for anytod train."""


class UserActionSpec(_Described):
    description: Description = ""
    """What the user does, such as: user asks about late fees."""
    examples: Examples = []
    """Messages in which the user does this, for anytod train."""


class GoalSpec(_Described):
    description: Description = ""
    """What the user asks for, such as: user wants to send money."""
    slots: Names = []
    """The slots that the bot asks for, in order."""
    optional: Names = []
    """Slots that the user may give, and that the bot does not ask for."""
    then: Description = ""
    """The system action that finishes the goal."""
    title: Description = ""
    """What the bot calls the goal. The default is its name."""
    examples: Examples = []
    """Messages that ask for this goal, for anytod train."""


class SystemActionSpec(Section):
    description: Description = ""
    """Read by the model when the program recommends several actions."""
    call: Description = ""
    """A function of program.py that runs when the action is selected."""
    say: Text = ""
    """The reply. A {field} is a slot, or a key that a call returned."""
    confirm: Text = ""
    """A question that the user must answer with a clear yes before the action is done."""
    buttons: bool = False
    """Whether the confirmation offers a Yes and a No button."""
    if_failed: Text = ""
    """What the bot says if the call fails. That of fallback is the default for all actions."""
    if_unknown: Text = ""
    """What it says if the call was cut off, and may have had its effect."""


class BotSpec(Section):
    """An AnyTOD bot."""

    version: Annotated[int, Field(ge=1)] = VERSION
    name: Description = ""
    description: Description = ""
    """What the bot is for. It tells the model what is off topic."""
    slots: Annotated[dict[str, SlotSpec], Field(max_length=100), empty_as({})] = {}
    user_actions: Annotated[dict[str, UserActionSpec], Field(max_length=200), empty_as({})] = {}
    system_actions: Annotated[dict[str, SystemActionSpec], Field(max_length=500), empty_as({})] = {}
    goals: Annotated[dict[str, GoalSpec], Field(max_length=100), empty_as({})] = {}

    @property
    def confirmed_actions(self) -> dict[str, SystemActionSpec]:
        return {name: action for name, action in self.system_actions.items() if action.confirm}


def json_schema() -> dict[str, Any]:
    """For editors, which read `yes` and `4` as other types and know no shorthand."""
    schema = BotSpec.model_json_schema()
    parts = schema["$defs"]
    scalar = {"type": ["string", "number", "boolean"]}
    parts["SlotSpec"]["properties"]["values"]["items"] = scalar
    for name in ("SlotSpec", "UserActionSpec", "GoalSpec"):
        parts[name]["type"] = ["object", "string", "null"]
        for key in parts[name]["properties"].keys() & {"examples", "slots", "optional"}:
            parts[name]["properties"][key] |= {"type": ["array", "string"], "items": scalar}
    for name in ("slots", "user_actions", "system_actions", "goals"):
        schema["properties"][name]["type"] = ["object", "null"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
