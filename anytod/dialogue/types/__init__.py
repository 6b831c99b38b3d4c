"""Reads the user's words as a slot's type, and words the result for a reply."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from anytod.dialogue.schema import DONTCARE, ITEM_SEPARATOR, Slot
from anytod.dialogue.types.contacts import parse_email, parse_phone
from anytod.dialogue.types.dates import parse_date, shown_date
from anytod.dialogue.types.durations import parse_duration, shown_duration
from anytod.dialogue.types.money import parse_money, shown_money
from anytod.dialogue.types.numbers import parse_integer, parse_number
from anytod.dialogue.types.patterns import parse_matching
from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.dialogue.types.times import parse_time, shown_time

__all__ = ["Refusal", "Unclear", "fits", "parse", "parse_item", "shown"]


def parse(slot: Slot, words: str, now: datetime) -> Any:
    """Returns the value that a slot's words stand for, or raises `Refusal`."""
    if words == DONTCARE:
        return DONTCARE
    if slot.many:
        return [parse_item(slot, item, now) for item in slot.items(words)]
    return parse_item(slot, words, now)


def parse_item(slot: Slot, words: str, now: datetime) -> Any:
    """Like `parse`, but for a slot that holds a list it reads a single item."""
    match slot.type:
        case "integer":
            return parse_integer(words)
        case "number":
            return parse_number(words)
        case "money":
            return parse_money(words, slot.currency)
        case "date":
            return parse_date(words, now.date(), slot.past)
        case "time":
            return parse_time(words, now)
        case "duration":
            return parse_duration(words)
        case "email":
            return parse_email(words)
        case "phone":
            return parse_phone(words)
    return parse_matching(words, slot.pattern) if slot.pattern else words


def fits(slot: Slot, words: str, now: datetime) -> bool:
    try:
        parse(slot, words, now)
    except Refusal:
        return False
    return True


def shown(slot: Slot, value: Any) -> str:
    """Words a parsed value so that it can be read in only one way."""
    match value:
        case list():
            return ITEM_SEPARATOR.join(shown(slot, item) for item in value)
        case Decimal():
            return shown_money(value, slot.currency) if slot.type == "money" else f"{value:f}"
        case date():
            return shown_date(value)
        case time():
            return shown_time(value)
        case timedelta():
            return shown_duration(value)
    return "any" if value == DONTCARE else str(value)
