"""What kind of thing some words are, and what kind a slot with no type seems to want."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from anytod.dialogue import Slot, SlotType, types
from anytod.dialogue.types.contacts import spoken_digits
from anytod.formats.ask.wording import stems

Shape = Literal["email", "digits", "words"]

_WANTED: dict[Shape, str] = {
    "email": r"e-?mail",
    "digits": r"amount|number|how many|how much|quantity|count|phone|zip|pin|price|age",
    "words": r"who|whom|name|city|town|country",
}
_SHAPE_OF_TYPE: dict[SlotType, Shape | None] = {"email": "email", "text": None, "date": None}
_NUMBER_WORD = re.compile(
    r"(?i)\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|dozen|couple|half)\b"
)


def shape_of(words: str) -> Shape:
    if re.search(r"\S@\S+\.", words):
        return "email"
    return "digits" if re.search(r"\d", words) or _NUMBER_WORD.search(words) else "words"


def wanted_shape(slot: Slot) -> Shape | None:
    """Guesses from the slot's wording. It is None unless exactly one shape is suggested."""
    if slot.is_typed:
        return _SHAPE_OF_TYPE.get(slot.type, "digits")
    about = _wording(slot).lower()
    shapes = [shape for shape, cues in _WANTED.items() if re.search(rf"\b({cues})\b", about)]
    return shapes[0] if len(shapes) == 1 and not slot.values else None


def counts_something_else(slot: Slot, words: str) -> bool:
    """Whether the words count a thing that a number slot does not name: "2 kids" for nights."""
    noun = re.fullmatch(r"\S+ ([a-zA-Z]+)", words)
    if not noun or slot.type not in ("integer", "number") or is_one_number(words):
        return False
    return not stems(noun[1]) & stems(_wording(slot))


def are_alike(one: str, other: str, now: datetime) -> bool:
    """Whether two values have the same shape, and neither alone is a date or a duration."""
    kinds = [
        set() if words.isdigit() else {"date", "duration"}.intersection(kinds_of(words, now))
        for words in (one, other)
    ]
    return shape_of(one) == shape_of(other) and kinds[0] == kinds[1]


def is_named(slot: Slot, text: str) -> bool:
    """Whether the text has a word of the slot's name."""
    return bool(stems(slot.name) & stems(text))


def suits(slot: Slot, words: str, now: datetime) -> bool:
    """Whether the words are a likely value of a slot that has no list."""
    if slot.is_typed:
        return types.fits(slot, words, now)
    wanted, shape = wanted_shape(slot), shape_of(words)
    if wanted == "words":  # A name may hold digits, as "Area 51" and "mia92" do.
        return shape != "email" and not any(kinds_of(words, now))
    return wanted in (None, shape)


def kinds_of(words: str, now: datetime) -> Iterator[SlotType]:
    """Yields the types that the words parse as."""
    kinds: tuple[SlotType, ...] = ("money", "time", "duration", "date", "phone")
    for kind in kinds if shape_of(words) == "digits" else ("date",):
        if types.fits(Slot("", "", type=kind), words, now):
            yield kind


def is_one_number(words: str) -> bool:
    """Whether the words spell one number, such as "twelve point five" or "two oh two five"."""
    is_dictated = re.fullmatch(r"[a-zA-Z ,-]+", words) and re.fullmatch(
        r"\d[\d ,-]{4,}", spoken_digits(words)
    )
    is_grouped = re.fullmatch(r"\+?\(?\d+\)?([ -]\d{2,4}){2,}|\d{3} \d{3,4}", words)
    is_amount = types.fits(Slot("", "", type="money"), words, datetime.min)
    return bool(is_dictated or is_grouped or is_amount)


def _wording(slot: Slot) -> str:
    return f"{slot.name.replace('_', ' ')} {slot.description} {slot.ask}"
