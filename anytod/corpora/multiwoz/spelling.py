"""Standard spellings of slots, values and placeholders, which vary by system and by version."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from anytod.files import read_json

DATA = Path(__file__).parent / "data"

State = Mapping[str, Mapping[str, str]]
"""Domain → slot → value."""

ANY_VALUE = ("dontcare", "not mentioned", "don't care", "dont care", "do n't care", "do not care")

_KINDS = {
    **dict.fromkeys(("name", "departure", "destination"), "place"),
    **dict.fromkeys(("arrive", "leave", "time"), "time"),
    **dict.fromkeys(("parking", "internet"), "amenity"),
    "type": "type",
    "food": "food",
}
_CLOCK = re.compile(r"(?:by|after|afer)? ?(\d{1,2}) ?:? ?(\d\d)? ?([ap]\.?m)?[.,?]?")


def slot_key(slot: str) -> str:
    key = slot.lower().replace(" ", "")
    return {"arriveby": "arrive", "leaveat": "leave"}.get(key, key)


def canonical(slot: str, value: str) -> str:
    """Returns the standard spelling of a value. `slot` must come from `slot_key`."""
    kind = _KINDS.get(slot, "")
    if kind in ("place", "food", "time"):
        value = value.strip().lower()
    if kind == "place":
        value = re.sub(" ?& ?", " and ", value).replace(" '", "'")
    if kind == "time" and (clock := _CLOCK.fullmatch(value)):
        hour = int(clock[1]) + 12 * (clock[3] or "").startswith("p")
        return f"{hour:02}:{clock[2] or '00'}"
    return _spellings().get((kind, value.rstrip(".") if kind == "time" else value), value)


def canonical_state(state: State) -> dict[str, dict[str, str]]:
    return {
        domain: {slot_key(slot): canonical(slot_key(slot), value) for slot, value in slots.items()}
        for domain, slots in state.items()
    }


def best_window(one: str, other: str) -> int:
    """Scores the best match of the shorter text in the longer, from 0 to 100.

    Only the windows that an edit script lines up are tried. RapidFuzz's `partial_ratio` tries all,
    and so finds "acorn guest house" in "alpha-milton guest house". The standard scorer does not.
    """
    short, long = sorted((one, other), key=len)
    starts = {
        max(run.b - run.a, 0) for run in Levenshtein.editops(short, long).as_matching_blocks()
    }
    return (
        round(max(fuzz.ratio(short, long[at : at + len(short)]) for at in starts)) if short else 0
    )


def placeholder(name: str) -> str | None:
    """The standard name of a placeholder such as `value_phone`, `hotel_name` or `leave at`."""
    return _placeholders().get(name)


@cache
def _placeholders() -> dict[str, str]:
    """Maps each known spelling to its standard name. The standard scorer credits no others."""
    table = read_json(DATA / "placeholders.json", dict[str, list[str]])
    return {spelling: name for name, spellings in table.items() for spelling in spellings}


@cache
def _spellings() -> dict[tuple[str, str], str]:
    tables = read_json(DATA / "spellings.json", dict[str, dict[str, list[str]]])
    return {
        (kind, spelling): value
        for kind, table in tables.items()
        for value, spellings in table.items()
        for spelling in spellings
    }
