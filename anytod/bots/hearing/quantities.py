"""Compares a listed value such as "two weeks" or "9:00" with the quantities in a message."""

import re
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal

from anytod.dialogue import Slot, types
from anytod.dialogue.types.durations import parse_duration
from anytod.dialogue.types.words import in_digits

_LONGEST_RUN, _WORDS_SEARCHED = 5, 40
_A_RANGE = re.compile(r"(?i)\b(under|over|less|more|up to|least|most|plus)\b|[<>+]")
_NO_UNIT = re.compile(r"|a|an|the|of|and|or|to|for|in|on|is|it|please|thanks|then|will|would")

Quantity = tuple[Decimal, str]
"""A number, and the start of the word after it."""


def is_the_same_quantity(value: str, text: str) -> bool | None:
    """Returns None if either has no quantity, or the value is a range that a tracker must judge."""
    if _A_RANGE.search(value):
        return None
    is_a_time = re.search(r"(?i)\d:\d\d|\d ?[ap]m\b", value)
    slot = Slot("", "", type="time" if is_a_time else "duration")
    if types.fits(slot, value, datetime.min) and (said := set(_parsed_runs(slot, text))):
        return types.parse(slot, value, datetime.min) in said
    wanted, found = _quantities(value), _quantities(text)
    if len(wanted) != 1 or not found:
        return None
    [(number, unit)] = wanted
    return any(
        its == number and (its_unit == unit or "" in (its_unit, unit)) for its, its_unit in found
    )


def is_the_same_length(value: str, text: str) -> bool:
    """Whether both are nothing but one length of time, as "one week" and "seven days" are."""
    try:
        return parse_duration(value) == parse_duration(text)
    except types.Refusal:
        return False


def _parsed_runs(slot: Slot, text: str) -> Iterator[object]:
    """The value of each longest run of words that parses: "twenty two weeks", not "two weeks"."""
    words, start = text.split()[:_WORDS_SEARCHED], 0
    while start < len(words):
        runs = (" ".join(words[start : start + size]) for size in range(_LONGEST_RUN, 0, -1))
        run = next((run for run in runs if types.fits(slot, run, datetime(2000, 1, 1))), "")
        if run:
            yield types.parse(slot, run, datetime(2000, 1, 1))
        start += len(run.split()) or 1


def _quantities(text: str) -> list[Quantity]:
    text = re.sub(r"\b(the|that|this|which)( \w+)? one\b", "", text.lower()[:150])
    text = re.sub(r"\b(an?|next) (?=minute|hour|day|week|fortnight|month|year)", "1 ", text)
    try:
        words = in_digits(re.sub(r"\ba couple( of)?\b", "2", text))
    except types.Refusal:
        return []
    found = re.findall(r"(\d+(?:\.\d+)?)(?:st|nd|rd|th)?[ -]?([a-z]*)", words.replace(",", ""))
    return [_in_common_units(Decimal(number), unit) for number, unit in found]


def _in_common_units(number: Decimal, word: str) -> Quantity:
    if word.startswith(("year", "yr")):
        return 12 * number, "mo"
    # One letter lets "kg" be "kilos", but it takes two to tell months from minutes.
    return number, "" if _NO_UNIT.fullmatch(word) else word[:2] if word[0] == "m" else word[0]
