"""Messages that do nothing but answer the bot's question, and so need few questions or none."""

import re

from anytod.dialogue import Slot
from anytod.formats.ask.scene import Scene
from anytod.formats.text import fold

_MOST_WORDS = 5
_PADDING = re.compile(
    "a|an|the|it|its|is|s|i|m|am|my|on|at|in|to|from|for|by|about|around|just|only|of|us|please"
    "|pls|um|uh|er|erm|oh|hmm"
)
_YES_OR_NO = re.compile("y|yes|yeah|yep|yup|sure|n|no|nope|nah|true|false")


def awaited_slot(scene: Scene) -> Slot | None:
    """The one slot that was just asked for, if the message is short enough to hold nothing else."""
    is_short = len(scene.message.split()) <= _MOST_WORDS and "?" not in scene.message
    slot = scene.schema.slot[scene.asked[0]] if len(scene.asked) == 1 else None
    return slot if slot and slot.tracked and is_short else None


def spelt_value(scene: Scene, slot: Slot) -> str | None:
    """Returns the listed value that makes up the whole message, as when a button is pressed."""
    typed = scene.utterance.strip().rstrip(".!").casefold()
    matches = [value for value in slot.values if value.casefold() == typed]
    return matches[0] if len(matches) == 1 and not slot.many else None


def says_only(scene: Scene, slot: Slot, value: str) -> bool:
    """Whether every word of the message is either part of the value or a filler word."""
    rest = _words(scene.message) - _words(value)
    if slot.values and _YES_OR_NO.fullmatch(value.lower()):
        rest = {word for word in rest if not _YES_OR_NO.fullmatch(word)}
    return all(map(_PADDING.fullmatch, rest))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+|\d+", fold(text).lower()))
