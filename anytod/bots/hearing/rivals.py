"""Settles which slot gets words that several claim."""

import itertools
import re

from anytod.bots.hearing import choices, english, shapes
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue import DONTCARE, Slot, inform
from anytod.formats.ask.wording import stems

_SURE_ENOUGH = 0.85
_FOR_SEVERAL = re.compile(r"(?i)\b(both|same|each|all|too|also|as well|another|and back)\b")


def settle_claims(situation: Situation, reading: Reading) -> None:
    for first, second in itertools.permutations(reading.values, 2):
        one, other = reading.values.get(first), reading.values.get(second)
        slot, rival = situation.schema.slot[first], situation.schema.slot[second]
        if not (one and other) or DONTCARE in (one, other):
            continue
        if slot.many or choices.yes_and_no(slot):
            continue
        times_said = len(choices.places_of(other, situation.text))
        if one.lower() == other.lower():
            is_shared = times_said > 1 or _FOR_SEVERAL.search(situation.text)
            loses = _rank(situation, reading, slot) <= _rank(situation, reading, rival)
            if loses and not is_shared:
                del reading.changes[first]
        elif rival.values and not slot.values and one.lower() in other.lower().split():
            if len(choices.places_of(one, situation.text)) == times_said:
                del reading.changes[first]  # It is a word of the rival's listed value.
        elif not slot.values and times_said == 1 and (rest := _without(other, one)):
            _part(situation, reading, slot, rival, rest)


def drop_an_unspoken_yes_or_no(situation: Situation, reading: Reading) -> None:
    """A message that corrects an earlier slot is seldom also an answer to a yes-or-no question."""
    slot, text, before = situation.asked, situation.text, situation.before
    is_a_correction = any(before.get(name, new) != new for name, new in reading.changes.items())
    if slot and choices.yes_and_no(slot) and is_a_correction and slot.name not in before:
        is_spoken = english.mentions(text, "yes_word", "negation") or stems(slot.ask) & stems(text)
        if not is_spoken:
            reading.changes.pop(slot.name, None)


def _rank(situation: Situation, reading: Reading, slot: Slot) -> tuple[float, ...]:
    """Of two listed slots that are about as likely, the earlier wins, since it is asked first."""
    value = reading.values[slot.name]
    direction = re.search(rf"(?i)\b(to|from) {re.escape(value)}", situation.text)
    return (
        bool(slot.values) or shapes.suits(slot, value, situation.now),
        slot == situation.asked,
        slot.is_typed or bool(slot.values),
        bool(direction and re.search(rf"(?i)\b{direction[1]}\W*$", slot.description)),
        min(reading.sureness(inform(slot.name)), _SURE_ENOUGH if slot.values else 1),
        -situation.schema.slots.index(slot),
    )


def _without(part: str, whole: str) -> str | None:
    """What is left of `whole`, if it begins or ends with the words of `part`."""
    escaped = re.escape(part)
    rest = re.sub(rf"(?i)^{escaped}[\s,]+|[\s,]+{escaped}$", "", whole, count=1)
    return rest if rest != whole else None


def _part(situation: Situation, reading: Reading, slot: Slot, rival: Slot, rest: str) -> None:
    """The rival's value is part of the slot's. That was two values, or else the rival has none."""
    whole, part, now = reading.values[slot.name], reading.values[rival.name], situation.now
    is_one_value = shapes.is_one_number(whole) or any(shapes.kinds_of(whole, now))
    differ = shapes.shape_of(rest) != shapes.shape_of(part)
    if not is_one_value and (rival.values or (differ and shapes.suits(rival, part, now))):
        reading.changes[slot.name] = rest
    elif is_one_value or slot == situation.asked:
        del reading.changes[rival.name]
