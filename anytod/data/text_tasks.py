"""Text tasks: a user's own SeqIO tasks, which hold inputs and targets instead of dialogues."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from anytod.weights.vocabulary import Vocabulary

Lengths = tuple[int, int]
"""The most tokens in an input and in a target."""


class Pair(NamedTuple):
    """One example's tokens."""

    inputs: tuple[int, ...]
    targets: tuple[int, ...]


class Exam(ABC):
    """A split's examples, read once so that prediction and scoring see exactly the same data."""

    pairs: Sequence[Pair]

    @abstractmethod
    def mark(
        self,
        predict: Callable[[], Sequence[Sequence[int]]],
        score: Callable[[], Sequence[float]],
        inferences: Path | None = None,
    ) -> dict[str, Any]:
        """Computes the task's own metrics.

        `predict` decodes the pairs, and `score` gives their targets' log-probabilities. Each is
        called once at most. `inferences` is a file for SeqIO's record of each example.
        """


class TextTask(ABC):
    """What the trainer needs from a text task. `catalogue/own_tasks.py` implements it for SeqIO."""

    family = "t5"

    name: str
    splits: Sequence[str]
    has_metrics: bool
    vocabulary: Vocabulary

    @abstractmethod
    def shuffled(
        self, split: str, lengths: Lengths, seed: int, epochs: int, skip: int
    ) -> Iterator[Pair]:
        """Yields the examples, cut to `lengths`, in an order that the seed decides."""

    @abstractmethod
    def needs_lengths(self) -> bool:
        """Whether a preprocessor reads the lengths, so that they cannot be measured instead."""

    @abstractmethod
    def exam(self, split: str, lengths: Lengths | None, seed: int, limit: int | None) -> Exam:
        """The split's first `limit` examples, cut to `lengths` if those are given."""
