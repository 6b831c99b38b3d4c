"""The questions that the model is tuned on: the bot's own, and general ones lest it forget."""

import math
import random
from collections.abc import Iterator, Sequence

from anytod.bots.folder import Definition
from anytod.corpora import Options, Written
from anytod.dialogue import Dialogue
from anytod.formats import Answer, Format, TextModel
from anytod.formats.ask import every_lesson
from anytod.models.tunable import Lesson, Tunable
from anytod.training.tuning.turns import LabelledTurn

_OWN_SHARE = 0.65
_WEIGHT_IF_KNOWN = 0.1
"""Questions that the model answers well are drawn too, so that those answers stay."""
_TRIES_TO_FILL_A_ROW = 8


def own_lessons(bot: Definition, turns: Sequence[LabelledTurn]) -> list[Lesson]:
    return [
        lesson
        for turn in turns
        for gold in turn.as_a_tracker_sees_it(bot)
        for lesson in every_lesson(gold, turn.values is not None, turn.actions is not None)
    ]


def chances(model: TextModel, lessons: Sequence[Lesson]) -> list[float]:
    """How likely the model is to give each right answer, as far as its own answer shows."""
    answers = model.answer([question for question, _ in lessons])
    return [_chance(lesson, answer) for lesson, answer in zip(lessons, answers, strict=True)]


def general_dialogues(split: str, rng: random.Random) -> Iterator[Dialogue]:
    """Draws from the written corpus, without end."""
    corpus = Written()
    turns = corpus.generate(split)
    convert, records = corpus.converter(turns, Options()), list(turns.records)
    while True:
        yield from map(convert, rng.sample(records, len(records)))


def rows(
    model: Tunable, form: Format, own: Sequence[Lesson], own_chances: Sequence[float]
) -> Iterator[list[Lesson]]:
    """Fills rows without end. The less the model knows a question, the more often it is drawn."""
    rng = random.Random(0)
    weights = [
        _WEIGHT_IF_KNOWN * (1 if answer in ("no", "unchanged") else 3) + 1 - chance
        for (_, answer), chance in zip(own, own_chances, strict=True)
    ]
    general = (lesson for one in general_dialogues("train", rng) for lesson in form.gold(one))
    while True:
        row: list[Lesson] = []
        for _ in range(_TRIES_TO_FILL_A_ROW):
            lesson = rng.choices(own, weights)[0] if rng.random() < _OWN_SHARE else next(general)
            if model.fit_in_a_row([*row, lesson]):
                row.append(lesson)
        if row:
            yield row


def _chance(lesson: Lesson, answer: Answer | None) -> float:
    question, right = lesson
    if not answer:
        return 0.0
    if question.opening_only:
        return min(sum(answer.openings.get(word, 0.0) for word in right.split()), 1.0)
    return math.prod(share for _, share in answer.pieces) if answer.text == right else 0.0
