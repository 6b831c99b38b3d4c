"""Turns any model that answers a format's questions into a tracker and a selector."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from anytod.agent import Agent, Choice, Context, Selected, Selector, Tracked, Tracker
from anytod.agent.predictor import Predictor, StopCheck
from anytod.agent.replay import replay
from anytod.dialogue import Dialogue, Exchange, Reply
from anytod.formats.protocol import Answer, Asking, Format, Question

T = TypeVar("T")


class TextModel(Protocol):
    """Any model that can answer the questions of a format."""

    @property
    def format(self) -> Format: ...

    @property
    def signature(self) -> str:
        """The model's name and options, as shown beside a score."""

    def answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        """Answers each question. An answer that did not end is None."""


class TextTracker(Tracker, Selector):
    """Tracks and selects by asking a model the questions of its format."""

    def __init__(self, model: TextModel, before_each_round: StopCheck = lambda: None) -> None:
        self.model, self._before_each_round = model, before_each_round

    @property
    def signature(self) -> str:
        return f"{self.model.signature}|format:{self.model.format.name}"

    @property
    def history_length(self) -> int:
        return self.model.format.history_length

    @property
    def predicts_history(self) -> bool:
        return self.model.format.predicts_history

    @property
    def thresholds(self) -> Mapping[str, float]:
        return self.model.format.least_probabilities

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        pasts = [replace(context, exchanges=context.exchanges[:-1]) for context in contexts]
        waiting = [context.exchanges[-1:] for context in contexts]
        return [turn for [turn] in self.track_several(pasts, waiting)]

    def track_several(
        self, pasts: Sequence[Context], waiting: Sequence[Sequence[Exchange]]
    ) -> list[list[Tracked]]:
        """Some formats can ask about all the turns of a dialogue at once."""
        return answered(list(map(self.model.format.track, pasts, waiting)), self._answer)

    def select(self, choices: Sequence[Choice]) -> list[Selected]:
        select = self.model.format.select
        askings = [select(choice.context, choice.recommended, choice.strict) for choice in choices]
        return answered(askings, self._answer)

    def _answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        self._before_each_round()
        return self.model.answer(questions)


class TextPredictor(Predictor):
    """Replays dialogues with a text model. It can stop between rounds, which may be slow."""

    def __init__(self, model: TextModel) -> None:
        self._model, self.signature = model, TextTracker(model).signature
        self.predicts_history = model.format.predicts_history

    def predict(self, dialogues: Sequence[Dialogue], check_stop: StopCheck) -> list[list[Reply]]:
        return replay(Agent.around(TextTracker(self._model, check_stop)), dialogues)


def answered(
    askings: Sequence[Asking[T]], answer: Callable[[Sequence[Question]], Sequence[Answer | None]]
) -> list[T]:
    """Runs the askings side by side. Each round, one call of `answer` gets all their questions."""
    results: dict[int, T] = {}
    # The first value sent to a generator must be None.
    replies: dict[int, Any] = dict.fromkeys(range(len(askings)))
    while replies:
        asked = {}
        for number, reply in replies.items():
            try:
                asked[number] = askings[number].send(reply)
            except StopIteration as end:
                results[number] = end.value
        questions = list(itertools.chain(*asked.values()))
        answers = iter(answer(questions) if questions else ())
        replies = {
            number: [next(answers) for _ in its_questions]
            for number, its_questions in asked.items()
        }
    return [results[number] for number in range(len(askings))]
