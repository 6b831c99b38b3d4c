"""Parts two values that a user typed with nothing between them."""

import itertools
import re

from anytod.bots.hearing import bare_answers, choices, english, shapes
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue import Slot
from anytod.formats.ask.wording import stems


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


def part_a_code_from_a_noun(situation: Situation, reading: Reading) -> None:
    """In "90210 kettle", as the answer to a slot that wants a number, the noun is another value."""
    slot = situation.asked
    if (
        not slot
        or slot.is_typed
        or shapes.wanted_shape(slot) != "digits"
        or len(reading.changes) != 1
    ):
        return
    value = reading.values.get(slot.name, "")
    parts = re.fullmatch(r"(\S*\d{4}\S*),? ([a-z]{3,}(?: [a-z]+)?)", value)
    if not parts or any(shapes.kinds_of(value, situation.now)) or shapes.is_named(slot, parts[2]):
        return
    takers = [
        other.name
        for other in situation.schema.tracked_slots
        if other != slot and other.name not in situation.before
        if not (other.values or other.is_typed) and shapes.wanted_shape(other) == "words"
    ]
    if len(takers) == 1:
        reading.changes = {slot.name: parts[1], takers[0]: parts[2]}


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
