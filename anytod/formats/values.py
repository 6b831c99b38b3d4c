"""Slot values in model text, and the regular expressions that constrain them."""

import re
from collections.abc import Iterable, Sequence

from anytod.dialogue import DONTCARE, Exchange, Slot
from anytod.formats.protocol import UnreadableError, look_up
from anytod.formats.text import fold, restore

MAX_VALUE_WORDS = 32

WORD = r"[^ ;=|\[\]]+"


def one_of(texts: Iterable[str]) -> str:
    """A pattern for any of the literal texts."""
    return any_pattern(re.escape(text) for text in texts)


def any_pattern(patterns: Iterable[str]) -> str:
    # With no alternatives, nothing may match, but an empty group would match the empty string.
    return "(?:" + ("|".join(patterns) or r"[^\s\S]") + ")"


def list_of(item: str, separator: str, at_most: int) -> str:
    """A pattern for one or more items. The bound stops a model that repeats itself."""
    return f"(?:{item}(?:{separator}{item}){{0,{max(at_most - 1, 0)}}})"


FREE_VALUE = list_of(WORD, " ", MAX_VALUE_WORDS)


def value_pattern(slot: Slot) -> str:
    if slot.values:
        return one_of(_listed(slot))
    return FREE_VALUE


def read_value(slot: Slot, text: str, exchanges: Sequence[Exchange]) -> str:
    """Returns a listed value as the schema spells it, or free text as the speaker spelt it."""
    if slot.values:
        return look_up(_listed(slot), text)
    if not text.strip():
        raise UnreadableError(f"{slot.name} has no value")
    if text.strip() == DONTCARE:
        return DONTCARE
    *earlier, current = exchanges
    said = [current.utterance]
    for exchange in reversed(earlier):
        said += [exchange.reply, exchange.utterance]
    return restore(text.strip(), said)


def _listed(slot: Slot) -> dict[str, str]:
    return {fold(value): value for value in (DONTCARE, *slot.values)}
