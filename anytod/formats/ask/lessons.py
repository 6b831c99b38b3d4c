"""Which of a turn's questions a model is trained on.

Most turns leave most slots alone. Of those slots, the draw favours the "tempting" ones, which a
model might wrongly think had changed.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from anytod.dialogue import Action, Slot
from anytod.formats.ask import questions
from anytod.formats.ask.changes import write_change
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.wording import TAKEN, UNCHANGED, likeness, stems
from anytod.formats.protocol import Question

T = TypeVar("T")

_MOST_CHANGED = 4
_SCREEN_SHARE = 0.35
_ACTIONS_SHARE_IF_ANY, _ACTIONS_SHARE_IF_NONE = 0.75, 0.35
_TRUE_CHECK_SHARE, _FALSE_CHECK_SHARE = 0.45, 0.3
# A model easily mistakes these user actions for each other.
_SOCIAL = frozenset({"affirm", "thank", "goodbye"})


def tracking_lessons(gold: Scene, rng: random.Random) -> Iterator[Question]:
    yield from _about_slots(gold, rng)
    yield from _about_actions(gold, rng)


def _about_slots(gold: Scene, rng: random.Random) -> Iterator[Question]:
    answers = {slot: write_change(gold, slot) for slot in gold.schema.tracked_slots}
    changed = [slot for slot, answer in answers.items() if answer != UNCHANGED]
    untouched = [slot for slot in answers if slot not in changed]
    if answers and rng.random() < _SCREEN_SHARE:
        yield _draw_question({slot.name for slot in changed}, questions.screens(gold), rng)
    for slot in rng.sample(changed, min(len(changed), _MOST_CHANGED)):
        question = questions.value(gold, slot)
        # A value that the question does not show could only be made up.
        taken = answers[slot].removeprefix(TAKEN)
        if taken == answers[slot] or taken.lower() in question.blocks[0].lower():
            yield question
    if len(changed) > 1:
        count = 2
    elif changed or gold.asked:
        count = 1
    else:
        count = 1 if rng.random() < 0.6 else 0
    for slot in _weighted_sample(
        untouched, lambda slot: _slot_temptation(gold, slot, changed), count, rng
    ):
        yield questions.value(gold, slot)


def _about_actions(gold: Scene, rng: random.Random) -> Iterator[Question]:
    did = set(gold.context.exchanges[-1].user_actions)
    done = [action for action in gold.schema.user_actions if action.name in did]
    others = [action for action in gold.schema.user_actions if action.name not in did]
    share = _ACTIONS_SHARE_IF_ANY if done else _ACTIONS_SHARE_IF_NONE
    if gold.schema.user_actions and rng.random() < share:
        yield _draw_question(did, questions.actions(gold), rng)
    if done and rng.random() < _TRUE_CHECK_SHARE:
        yield questions.check(gold, rng.choice(done))
    weights = {action.name: _action_temptation(gold, action) for action in others}
    if others and rng.random() < _FALSE_CHECK_SHARE * min(max(weights.values()) / 5, 2):
        [action] = _weighted_sample(others, lambda action: weights[action.name], 1, rng)
        yield questions.check(gold, action)


def _slot_temptation(gold: Scene, slot: Slot, changed: Sequence[Slot]) -> float:
    said = stems(gold.message)
    return (
        1
        + 10 * (slot.name in gold.asked)
        + 4 * (slot.name in gold.offers)
        + 3 * min(max((likeness(slot, other) for other in changed), default=0), 3)
        + 6 * any(stems(value) & said for value in slot.values)
        + 3 * bool(stems(f"{slot.name} {slot.description}") & said)
        + 2 * bool(slot.values)
        + 3 * _is_read_back(gold, slot)
    )


def _is_read_back(gold: Scene, slot: Slot) -> bool:
    return slot.name in gold.before and gold.held(slot.name).lower() in gold.reply.lower()


def _action_temptation(gold: Scene, action: Action) -> float:
    said = stems(gold.message)
    if action.name in _SOCIAL and _SOCIAL.intersection(gold.context.exchanges[-1].user_actions):
        return 8
    if action.name in ("affirm", "negate"):
        cues = {"ye", "yeah", "yep", "ok", "okay", "sure", "fine", "no", "not", "nope"}
        answers_a_proposal = "?" in gold.reply and not gold.asked
        return 0.3 + 4 * answers_a_proposal + 6 * bool(cues & said)
    if action.name == "off_topic":
        return 0.5 if gold.context.exchanges[-1].user_actions else 5
    shared = stems(f"{action.name} {action.description}") & said
    return 0.5 + 4 * len(shared) + 2 * ("?" in gold.message and not action.self_explanatory)


def _draw_question(names: set[str], group: Sequence[Question], rng: random.Random) -> Question:
    """Draws one question of the group, favouring those that offer any of `names`."""
    weights = [4 if names.intersection(question.topic[1:]) else 1 for question in group]
    return rng.choices(group, weights)[0]


def _weighted_sample(
    items: Sequence[T], weight: Callable[[T], float], count: int, rng: random.Random
) -> list[T]:
    """Samples `count` items without replacement."""
    return sorted(items, key=lambda item: rng.expovariate(weight(item)))[:count]
