"""Finds the values of a conversation's secret slots, and the ways in which each can be written."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from urllib.parse import quote, quote_plus

from anytod.dialogue import DONTCARE, Reply, Schema, Slot, types

MASK = "****"
DIGIT_WORDS = ("zero|oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

_SHORTEST = 3


def secrets_of(turn: Reply, schema: Schema) -> set[str]:
    return secrets_in(schema, turn.state, turn.heard)


def secrets_in(schema: Schema, *states: Mapping[str, str]) -> set[str]:
    """The values to look for in any text. A "yes" or a "2" is too common for that."""
    found = {
        form
        for slot in schema.slots
        for state in states
        if slot.secret and slot.name in state
        for item in slot.items(state[slot.name])
        for form in _forms(slot, item)
    }
    return {text for text in found if len(text) >= _SHORTEST} - {MASK, DONTCARE, "yes"}


def _forms(slot: Slot, words: str) -> Iterator[str]:
    """A program gets the parsed value too: 4821 for "4 8 2 1"."""
    yield words
    if slot.is_typed:
        with contextlib.suppress(types.Refusal):
            yield str(types.parse_item(slot, words, datetime.now()))


def pattern_of(secret: str) -> str:
    """Matches the secret as a user may type it again, and as a program may escape it."""
    if secret.isascii() and secret.isdigit():
        digits = (f"(?:{n}|{chr(0xFF10 + n)}|{DIGIT_WORDS[n]})" for n in map(int, secret))
        return rf"(?<!\d){'(?:, |[ -])?'.join(digits)}(?!\d)"
    # The pet Bella is no part of Isabella, but the code 7b is one of "code7b".
    before, after = (
        r"\d" if end.isdigit() else r"[^\W\d]" if end.isalpha() else "(?!)"
        for end in (secret[0], secret[-1])
    )
    url_safe = secret.encode(errors="replace")
    escaped = (json.dumps(secret)[1:-1], repr(secret)[1:-1], quote(url_safe), quote_plus(url_safe))
    spellings = "|".join(map(re.escape, dict.fromkeys((secret, *escaped))))
    return rf"(?<!{before})(?:{spellings})(?!{after})"
