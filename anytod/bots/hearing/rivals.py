"""Settles which slot gets words that several claim, and parts two values that were merged."""

import itertools
import re

from anytod.bots.hearing import bare_answers, choices, english, shapes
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


def part_merged_values(situation: Situation, reading: Reading) -> None:
    """Finds the second value of "John 50", if the tracker took it for the name or missed it."""
    for name, value in reading.values.items():
        slot = situation.schema.slot[name]
        is_a_name = shapes.wanted_shape(slot) == "words"
        if slot.values or slot.many or not (is_a_name or slot == situation.asked):
            continue
        ending = bare_answers.core_of(situation.text[situation.text.find(value) :])
        words = ending.split() if ending.startswith(value) else []
        for cut in range(1, min(len(value.split()) + 1, len(words))):
            head, tail = " ".join(words[:cut]).rstrip(","), " ".join(words[cut:])
            if any(tail in other for other in reading.values.values() if other != value):
                break
            unset = (
                other
                for other in situation.schema.tracked_slots
                if other.name not in situation.before and other.name not in reading.changes
                if is_a_name or (other.values and len(words) == 2)
            )
            takers = {other.name: _value_for(other, head, tail, situation) for other in unset}
            if len(taken := {name: value for name, value in takers.items() if value}) == 1:
                reading.changes |= {name: head, **taken}
                break


def place_a_name_and_a_number(situation: Situation, reading: Reading) -> None:
    """Reads a terse order, such as "pay Ann Lee 20", in which the tracker found nothing."""
    verb, _, rest = bare_answers.core_of(situation.text).partition(" ")
    is_an_order = english.is_only(verb, ["doing"]) or stems(verb) & stems(
        situation.schema.description
    )
    unset = [slot for slot in situation.schema.tracked_slots if slot.name not in situation.before]
    named = [slot.name for slot in unset if shapes.wanted_shape(slot) == "words"]
    if reading.changes or not is_an_order or len(named) != 1 or not bare_answers.is_bare(rest):
        return
    name = " ".join(
        itertools.takewhile(lambda word: shapes.shape_of(word) == "words", rest.split())
    )
    if (
        name
        and not english.mentions(name, "harmless", "doubt")
        and (name.istitle() or " " not in name)
    ):
        attempt = Reading({named[0]: name})
        part_merged_values(situation, attempt)
        if len(attempt.changes) == 2:
            reading.changes = attempt.changes


def _value_for(slot: Slot, head: str, tail: str, situation: Situation) -> str | None:
    if slot.many or shapes.shape_of(head) != "words":
        return None
    if slot.values:  # The small letter tells "Bruno express" from "American Express".
        is_apart = tail.islower() and not choices.yes_and_no(slot)
        return choices.spelt(slot, tail) if is_apart else None
    is_an_address = shapes.shape_of(tail) == "email" and " " not in tail
    is_a_value = is_an_address or shapes.is_one_number(tail)
    is_wanted = shapes.wanted_shape(slot) == shapes.shape_of(tail)
    return tail if is_a_value and is_wanted and shapes.suits(slot, tail, situation.now) else None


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
