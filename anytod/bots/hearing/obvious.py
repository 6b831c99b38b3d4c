"""Messages whose meaning is clear without a tracker."""

from dataclasses import replace

from anytod.bots import buttons
from anytod.bots.hearing import agreement, bare_answers, rules
from anytod.bots.hearing.goal_choice import picked_goal
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue import Reply
from anytod.dialogue.built_in import NEGATE, NEVER_MIND, OFF_TOPIC


def obvious_reading(situation: Situation, last: Reply) -> Reading | None:
    text, progress = situation.text, last.progress
    if not text:
        return Reading()
    if any(button["payload"] == text for button in last.buttons):
        return _pressed(situation)
    if buttons.looks_like_a_payload(text) and not (
        situation.asked and text in situation.asked.values
    ):
        return Reading(actions=[OFF_TOPIC])
    if answer := bare_answers.certain_answer(situation):
        return answer
    if progress.undecided and (goal := picked_goal(situation.schema, progress.undecided, text)):
        return Reading(actions=[goal])
    # After a question of the designer's own, a yes or a no may be one of their user actions too.
    is_our_question = progress.confirming or progress.undecided or (last.goals and situation.asked)
    plain = rules.plain_reading(situation)
    if plain and (is_our_question or plain.changes):
        return plain
    if is_our_question and agreement.is_plain_giving_up(text):
        return Reading(actions=[NEVER_MIND if situation.has_action(NEVER_MIND) else NEGATE])
    return None


def _pressed(situation: Situation) -> Reading:
    """The bot may have lost the button's value or goal since it was offered."""
    action, value = buttons.meaning_of(situation.text)
    if value is not None:
        return bare_answers.certain_answer(replace(situation, text=value)) or Reading()
    return Reading(actions=[action] if situation.has_action(action) else [])
