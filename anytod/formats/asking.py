"""Runs several `Asking`s side by side, so that a model gets their questions in batches."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from anytod.formats.protocol import Answer, Asking, Question

T = TypeVar("T")


def answered(
    askings: Sequence[Asking[T]], answer: Callable[[Sequence[Question]], Sequence[Answer | None]]
) -> list[T]:
    """What each returns. `answer` is called once a round, with the questions of all."""
    results: dict[int, T] = {}
    # None starts a generator.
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
        replies = {number: [next(answers) for _ in own] for number, own in asked.items()}
    return [results[number] for number in range(len(askings))]
