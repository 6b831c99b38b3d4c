"""Corrections that name no slot, and wishes to change a slot that give no value."""

import re
from dataclasses import dataclass

from anytod.bots.hearing import bare_answers, choices, english, shapes
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue import Slot, types
from anytod.dialogue.built_in import AFFIRM, NEGATE, OFF_TOPIC

_LONGEST_LEAD = 8


@dataclass(frozen=True)
class _Correction:
    new: str
    old: str
    """The value that is named as wrong, as in "Carla, not Karl", or an empty text."""
    is_certain: bool
    """False after a mere "no" or "sorry", which may also open an answer or a remark."""


def place_correction(situation: Situation, reading: Reading) -> None:
    """A correction that names no slot replaces the newest value of its kind."""
    correction, before, asked = _correction_in(situation.text), situation.before, situation.asked
    if not correction or bare_answers.is_an_action(situation, reading, correction.new):
        return
    candidates = [name for name in before if before[name].lower() == correction.old.lower()]
    if not candidates:
        is_placed = any(before.get(name, value) != value for name, value in reading.changes.items())
        may_answer = (
            asked and not asked.values and shapes.suits(asked, correction.new, situation.now)
        )
        if is_placed or (not correction.is_certain and (reading.changes or may_answer)):
            return
    if len(set(reading.values.values())) > 1:
        return
    for name in candidates or situation.newest_first:
        slot = situation.schema.slot[name]
        if slot.tracked and not slot.many and (value := _value_for(slot, correction, situation)):
            reading.changes = {name: value}
            reading.drop_actions(OFF_TOPIC, AFFIRM)
            return


def clear_the_slot_to_change(situation: Situation, reading: Reading) -> None:
    """Reads "the amount is wrong" as a wish to be asked for the amount again."""
    text, before = situation.text, situation.before
    words = " ".join(english.words_of(text))
    slots = [slot for slot in situation.schema.tracked_slots if slot.name in before]
    named = [slot.name for slot in slots if shapes.is_named(slot, text)]
    is_changed = any(before.get(name) != value for name, value in reading.changes.items())
    is_content = english.phrases("reassurance").search(words) or re.search(
        r"\b(dont|do not) change", words
    )
    if len(named) == 1 and english.mentions(text, "changing") and not (is_changed or is_content):
        reading.changes = {named[0]: None}
        reading.keep_actions(NEGATE)


def _correction_in(text: str) -> _Correction | None:
    words = text.split()
    leads = (
        " ".join(words[:length]) for length in range(min(len(words) - 1, _LONGEST_LEAD), 0, -1)
    )
    marks = ["correcting", "objecting"]
    lead = next((lead for lead in leads if english.is_only(lead, marks, ["preamble"])), "")
    rest = bare_answers.core_of(" ".join(words[len(lead.split()) :]))
    new, _, old = re.sub(r"(?i),? not ", " not ", rest).partition(" not ")
    if not (lead or old) or not bare_answers.is_bare(new) or english.is_only(new, ["courtesy"]):
        return None
    if english.mentions(text, "not_knowing", "declining", "reassurance"):
        return None
    return _Correction(new, old, bool(old and lead) or english.mentions(lead, "correcting"))


def _value_for(slot: Slot, correction: _Correction, situation: Situation) -> str | None:
    new, old, now = correction.new, situation.before[slot.name], situation.now
    if slot.values:
        return choices.spelt(slot, new)
    if slot.is_typed:
        fits = types.fits(slot, new, now) and not shapes.counts_something_else(slot, new)
        return new if fits else None
    is_listed = any(choices.spelt(other, new) for other in situation.schema.tracked_slots)
    is_a_remark = (
        not correction.is_certain and shapes.shape_of(new) == "words" and not new.istitle()
    )
    if is_listed or is_a_remark or bare_answers.has_a_preposition(new):
        return None
    return new if shapes.are_alike(old, new, now) else None
