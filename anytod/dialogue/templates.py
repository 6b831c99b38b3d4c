"""Replies from the templates of a schema."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from anytod.dialogue.schema import Action, Schema

_FIELD = re.compile(r"\{([\w-]+)\}")


def template_reply(schema: Schema, actions: Iterable[str], fields: Mapping[str, Any]) -> str:
    """Joins one sentence for each action. An action is skipped if no wording of it applies."""
    return " ".join(filter(None, (_say(schema.system_action[name], fields) for name in actions)))


def fields_in(template: str) -> list[str]:
    return _FIELD.findall(template)


def _say(action: Action, fields: Mapping[str, Any]) -> str:
    for sentence in action.say:
        applies = all(fields.get(name) == value for name, value in sentence.when.items())
        if applies and all(name in fields for name in fields_in(sentence.text)):
            return _FIELD.sub(lambda field: str(fields[field[1]]), sentence.text)
    return ""
