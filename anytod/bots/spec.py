"""The content of `bot.yaml`, and the schema that it stands for."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from anytod.bots.documents import Section, empty_as
from anytod.dialogue import Action, Schema, Sentence, Slot, built_in, inform

VERSION = 1

Description = Annotated[str, Field(max_length=500)]
Text = Annotated[str, Field(max_length=10_000)]


class SlotSpec(Section):
    description: Description = ""
    """What the value is, in a few words. The model reads it."""
    values: Annotated[list[Description], Field(max_length=200), empty_as([])] = []
    """The only values that the slot takes. Without a list, it takes any text."""
    ask: Text = ""
    """What the built-in action `request_<slot>` says."""

    @classmethod
    def expanded(cls, given: Any) -> Any:
        return {"description": given} if isinstance(given, str) else given


class UserActionSpec(Section):
    description: Description = ""
    """What the user does, such as: user asks about late fees."""

    @classmethod
    def expanded(cls, given: Any) -> Any:
        return {"description": given} if isinstance(given, str) else given


class SystemActionSpec(Section):
    description: Description = ""
    """Read by the model when the program recommends several actions."""
    call: Description = ""
    """A function of program.py that runs when the action is selected."""
    say: Text = ""
    """The reply. A {field} is a slot, or a key that a call returned."""


class BotSpec(Section):
    """An AnyTOD bot."""

    version: Annotated[int, Field(ge=1)] = VERSION
    name: Description = ""
    description: Description = ""
    """What the bot is for. It tells the model what is off topic."""
    slots: Annotated[dict[str, SlotSpec], Field(max_length=100), empty_as({})] = {}
    user_actions: Annotated[dict[str, UserActionSpec], Field(max_length=200), empty_as({})] = {}
    system_actions: Annotated[dict[str, SystemActionSpec], Field(max_length=500), empty_as({})] = {}

    def to_schema(self) -> Schema:
        return Schema(
            self.name,
            tuple(map(self._slot, self.slots)),
            tuple(self._user_actions().values()),
            tuple(self._system_actions().values()),
            description=self.description or _words(self.name),
            verbatim=True,
        )

    def _slot(self, name: str) -> Slot:
        spec = self.slots[name]
        informing = self.user_actions.get(inform(name), UserActionSpec()).description
        description = ", ".join(filter(None, (spec.description or _words(name), informing)))
        return Slot(name, description, tuple(dict.fromkeys(spec.values)), ask=spec.ask)

    def _user_actions(self) -> dict[str, Action]:
        informs = set(map(inform, self.slots))
        own = {
            name: Action(name, spec.description or _words(name))
            for name, spec in self.user_actions.items()
            if name not in informs
        }
        return {action.name: action for action in built_in.USER_ACTIONS} | own

    def _system_actions(self) -> dict[str, Action]:
        asks = [
            built_in.request(name, Sentence(spec.ask or f"What is the {_words(name)}?"))
            for name, spec in self.slots.items()
        ]
        actions = {action.name: action for action in (*asks, *built_in.SYSTEM_ACTIONS)}
        for name, spec in self.system_actions.items():
            action = actions.get(name, Action(name, _words(name), self_explanatory=True))
            if spec.description:
                action = replace(action, description=spec.description, self_explanatory=False)
            actions[name] = replace(action, say=(Sentence(spec.say),)) if spec.say else action
        return actions


def json_schema() -> dict[str, Any]:
    """For editors, which read `yes` and `4` as other types and know no shorthand."""
    schema = BotSpec.model_json_schema()
    parts = schema["$defs"]
    scalar = {"type": ["string", "number", "boolean"]}
    parts["SlotSpec"]["properties"]["values"]["items"] = scalar
    for name in ("SlotSpec", "UserActionSpec"):
        parts[name]["type"] = ["object", "string", "null"]
    for name in ("slots", "user_actions", "system_actions"):
        schema["properties"][name]["type"] = ["object", "null"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _words(name: str) -> str:
    return name.replace("_", " ")
