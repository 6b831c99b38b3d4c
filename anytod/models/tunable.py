"""What `anytod train` needs of a model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from anytod.data.batching import Batch
from anytod.devices.network import Network, Params
from anytod.formats import Question

Lesson = tuple[Question, str]
"""A question, with its right answer."""


class Tunable(Protocol):
    """A text model that can go on learning from where it stands."""

    @property
    def network(self) -> Network: ...

    def params(self) -> Params: ...

    def fit_in_a_row(self, lessons: Sequence[Lesson]) -> bool:
        """Whether the lessons, laid end to end, are short enough for one row of a batch."""

    def batch(self, rows: Sequence[Sequence[Lesson]]) -> Batch: ...

    def save(self, path: Path, params: Params, steps: int) -> None:
        """Writes a file that `--model` can name, after `steps` more steps of training."""
