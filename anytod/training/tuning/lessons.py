"""The questions that the model is tuned on: the bot's own, and general ones lest it forget."""

import itertools
import math
import random
from collections.abc import Iterator, Mapping, Sequence

from anytod.bots.folder import Definition
from anytod.corpora import Options, Written
from anytod.dialogue import Dialogue
from anytod.errors import InputError
from anytod.formats import Answer, TextModel
from anytod.formats.ask import every_lesson
from anytod.formats.ask.lessons import tracking_lessons
from anytod.formats.ask.questions import SCREEN
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.wording import NO, UNCHANGED
from anytod.models.tunable import Lesson, Tunable
from anytod.training.tuning.turns import LabelledTurn, joined

_SHARES = {"own": 0.35, "joined": 0.35, "general": 0.3}
_WEIGHT_IF_KNOWN = 0.1
"""Questions that the model answers well are drawn too, so that those answers stay."""
_LESSONS_TO_CHOOSE_FROM = 12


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
    bot: Definition, turns: Sequence[LabelledTurn], model: Tunable, shipped: TextModel
) -> Iterator[list[Lesson]]:
    """Fills rows without end. The less the model knows a question, the more often it is drawn."""
    rng = random.Random(0)
    own = [lesson for lesson in own_lessons(bot, turns) if model.fit_in_a_row([lesson])]
    if not own:
        raise InputError(f"{bot.folder}: every example is too long for the model; add shorter ones")
    weights = [
        _WEIGHT_IF_KNOWN * (1 if answer in (NO, UNCHANGED) else 4) + 1 - chance
        for (_, answer), chance in zip(own, chances(shipped, own), strict=True)
    ]
    of_joined = [
        (question, shipped.format.right_answer(question, gold))
        for turn in joined(bot, turns, rng)
        for gold in turn.as_a_tracker_sees_it(bot)
        for question in tracking_lessons(Scene(gold), rng)
    ]
    dialogues = general_dialogues("train", rng)
    sources = {
        "own": (rng.choices(own, weights)[0] for _ in itertools.count()),
        "joined": (rng.choice(of_joined or own) for _ in itertools.count()),
        "general": (lesson for dialogue in dialogues for lesson in shipped.format.gold(dialogue)),
    }
    return _packed(model, sources, rng)


def _packed(
    model: Tunable, sources: Mapping[str, Iterator[Lesson]], rng: random.Random
) -> Iterator[list[Lesson]]:
    """A lesson that does not fit waits for a later row, so that long ones are learnt too."""
    waiting: list[Lesson] = []
    while True:
        while len(waiting) < _LESSONS_TO_CHOOSE_FROM:
            [name] = rng.choices(list(_SHARES), list(_SHARES.values()))
            if model.fit_in_a_row([lesson := next(sources[name])]):
                waiting.append(lesson)
        row: list[Lesson] = []
        for lesson in list(waiting):
            if model.fit_in_a_row([*row, lesson]):
                row.append(lesson)
                waiting.remove(lesson)
        yield row


def _chance(lesson: Lesson, answer: Answer | None) -> float:
    question, right = lesson
    if not answer:
        return 0.0
    # A screen's letters come in any order, so only its first one is judged.
    if question.opening_only or question.topic[0] == SCREEN:
        return min(sum(answer.openings.get(word, 0.0) for word in right.split()), 1.0)
    return math.prod(share for _, share in answer.pieces) if answer.text == right else 0.0
