"""The order in which a tracker's reading of a message is checked."""

import re

from anytod.bots.hearing import (
    agreement,
    bare_answers,
    choices,
    corrections,
    english,
    merged_values,
    rivals,
    shapes,
    values,
)
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue.built_in import AFFIRM, NEGATE, NEVER_MIND, OFF_TOPIC
from anytod.formats.ask.wording import stems

_SURE_BESIDE_A_YES = 0.95


def plain_reading(situation: Situation) -> Reading | None:
    """Reads a plain yes or no. To the question of a yes-or-no slot, it is that slot's value."""
    is_yes = agreement.is_plain_yes(situation)
    if not (is_yes or agreement.is_plain_no(situation.text)):
        return None
    if situation.asked and (answers := choices.yes_and_no(situation.asked)):
        return Reading({situation.asked.name: answers[0 if is_yes else 1]})
    has_thanks = is_yes and re.search(r"(?i)\b(thanks?|thx|ty|ta|cheers)\b", situation.text)
    return Reading(actions=[AFFIRM if is_yes else NEGATE, *(["thank"] if has_thanks else [])])


def correct(situation: Situation, reading: Reading) -> None:
    if plain := plain_reading(situation):
        return _keep_only_what_fits(plain, situation, reading)
    values.check_values(situation, reading)
    rivals.settle_claims(situation, reading)
    corrections.place_correction(situation, reading)
    bare_answers.place_bare_answer(situation, reading)
    merged_values.part_merged_values(situation, reading)
    merged_values.part_a_code_from_a_noun(situation, reading)
    rivals.drop_an_unspoken_yes_or_no(situation, reading)
    merged_values.place_a_name_and_a_number(situation, reading)
    values.check_types(situation, reading)
    values.keep_the_first_words(situation, reading)
    _drop_needless_refusals(situation, reading)
    _check_actions(situation, reading)


def _keep_only_what_fits(plain: Reading, situation: Situation, reading: Reading) -> None:
    """A designer's own question may make a plain yes mean more: a slot's yes, or an action."""
    for name in reading.values:
        slot = situation.schema.slot[name]
        answers, is_unset = choices.yes_and_no(slot), name not in situation.before
        if answers and is_unset and shapes.is_named(slot, situation.question) and not plain.changes:
            plain.changes[name] = answers[0 if AFFIRM in plain.actions else 1]
    reading.drop_actions(AFFIRM, NEGATE, NEVER_MIND, OFF_TOPIC, "thank")
    sure = [action for action in reading.actions if reading.sureness(action) >= _SURE_BESIDE_A_YES]
    reading.changes, reading.actions = plain.changes, plain.actions + sure


def _drop_needless_refusals(situation: Situation, reading: Reading) -> None:
    """Words that found their slot were no failed attempt at another. A list may lose one item."""
    is_placed = reading.values and bare_answers.is_bare(bare_answers.core_of(situation.text))
    for name, hint in list(reading.refused.items()):
        if name in reading.values:
            if not situation.schema.slot[name].many:
                del reading.refused[name]
        elif is_placed and not hint:
            del reading.refused[name]


def _check_actions(situation: Situation, reading: Reading) -> None:
    text, goals = situation.text, situation.schema.goal
    if reading.changes and goals.keys().isdisjoint(reading.actions):
        reading.drop_actions(NEVER_MIND)  # A correction is no way of giving up.
    elif situation.has_action(NEVER_MIND) and agreement.opens_by_giving_up(text):
        reading.drop_actions(NEVER_MIND, OFF_TOPIC)
        reading.actions.insert(0, NEVER_MIND)
        reading.refused.clear()
    is_contradicted = not {NEGATE, NEVER_MIND, OFF_TOPIC}.isdisjoint(reading.actions)
    if AFFIRM in reading.actions and (
        is_contradicted or not agreement.backs_a_yes(situation, reading)
    ):
        reading.drop_actions(AFFIRM)
    # The no of "no, I'll do without" belongs to the value that it gives.
    is_an_answer = (
        situation.asked and situation.asked.values and situation.asked.name in reading.values
    )
    if is_an_answer or english.mentions(text, "not_knowing"):
        reading.drop_actions(NEGATE)
    if reading.changes or reading.refused or stems(text) & stems(situation.schema.description):
        reading.drop_actions(OFF_TOPIC)
