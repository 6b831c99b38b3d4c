"""The buttons of a question, in the form of Rasa's REST channel."""

import json
import re
import zlib
from collections.abc import Sequence

from anytod.bots.folder import Definition
from anytod.dialogue.built_in import AFFIRM, ASK_WHICH_GOAL, NEGATE, confirmation_of

_INFORM = "inform"
_PAYLOAD = re.compile(r"/[^\W\d][\w-]*(\{.*\}|\s.*)?", re.DOTALL)

Button = dict[str, str]


def buttons_of(
    bot: Definition, question: str, undecided: Sequence[str], occasion: str
) -> list[Button]:
    """`occasion` is a text that tells this reply from the conversation's others."""
    if question == ASK_WHICH_GOAL:
        return [_button(bot.schema.goal[name].title, name, {}) for name in undecided]
    if (slot := bot.schema.system_action[question].slot) and bot.spec.slots[slot].buttons:
        return [_button(value, _INFORM, {slot: value}) for value in bot.schema.slot[slot].values]
    for name, action in bot.spec.confirmed_actions.items():
        if action.buttons and question == confirmation_of(name):
            # The button of an earlier confirmation must not answer this one.
            details = {"to": f"{zlib.crc32(occasion.encode(errors='replace')):08x}"}
            return [_button("Yes", AFFIRM, details), _button("No", NEGATE, details)]
    return []


def looks_like_a_payload(text: str) -> bool:
    """Whether the text is a button's payload or a command, such as `/undo`, and so no speech."""
    return bool(_PAYLOAD.fullmatch(text))


def meaning_of(payload: str) -> tuple[str, str | None]:
    """The user action that one of our own payloads stands for, and its value if it has one."""
    name, brace, rest = payload.removeprefix("/").partition("{")
    [value] = json.loads(brace + rest).values() if name == _INFORM and brace else [None]
    return name, value


def _button(title: str, name: str, details: dict[str, str]) -> Button:
    suffix = json.dumps(details, ensure_ascii=False, separators=(",", ":")) if details else ""
    return {"title": title, "payload": f"/{name}{suffix}"}
