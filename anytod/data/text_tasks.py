"""Tasks that are no dialogues: a user's own, from SeqIO's registry."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from anytod.formats import TEXT_FORMAT
from anytod.models.vocabulary import Vocabulary

Lengths = tuple[int, int]
"""Of inputs and of targets, in tokens."""


class Pair(NamedTuple):
    """One example's tokens."""

    inputs: tuple[int, ...]
    targets: tuple[int, ...]


class TextTask(ABC):
    """What the trainer needs of such a task. `anytod.tasks` fills it in, since that takes SeqIO."""

    format = TEXT_FORMAT

    name: str
    splits: Sequence[str]
    has_metrics: bool
    vocabulary: Vocabulary

    @abstractmethod
    def pairs(
        self, split: str, lengths: Lengths | None, seed: int, shuffle: bool, skip: int = 0
    ) -> Iterator[Pair]:
        """One epoch, the same for the same seed. Examples are cut to `lengths`, if given."""

    @abstractmethod
    def needs_lengths(self) -> bool:
        """Whether a preprocessor reads the lengths, so that they cannot be measured instead."""

    @abstractmethod
    def metrics(
        self,
        split: str,
        lengths: Lengths | None,
        seed: int,
        limit: int | None,
        predict: Callable[[], Sequence[Sequence[int]]],
        score: Callable[[], Sequence[float]],
        inferences: Path | None,
    ) -> dict[str, Any]:
        """The task's own, over the first `limit` of its unshuffled pairs.

        `predict` decodes those, and `score` gives their targets' log-probabilities. Each is called
        once at most. `inferences` is a file for SeqIO's record of each example.
        """
