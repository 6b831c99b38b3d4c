"""What an evaluation needs of a model family."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

from anytod.agent.predictor import Predictor, StopCheck
from anytod.data.exposure import Exposure
from anytod.data.tasks import Mixture
from anytod.data.text_tasks import Lengths, Pair
from anytod.devices.network import Network
from anytod.errors import InputError


class PairPredictor(Protocol):
    """A model on a user's own text-to-text task, whose examples are pairs of token rows."""

    signature: str

    def predict(
        self, pairs: Sequence[Pair], lengths: Lengths, check_stop: StopCheck
    ) -> list[tuple[int, ...]]:
        """Decodes each input, and returns the tokens of the answers."""

    def score(self, pairs: Sequence[Pair], lengths: Lengths) -> list[float]:
        """The log-probability of each target."""


def _only_dialogues() -> PairPredictor:
    raise InputError("this model can be scored only on dialogues")


class Predictors:
    """A model's predictors for dialogues and for text pairs. Each is made once, on first use."""

    def __init__(
        self,
        for_dialogues: Callable[[], Predictor],
        for_pairs: Callable[[], PairPredictor] = _only_dialogues,
    ) -> None:
        self.for_dialogues, self.for_pairs = cache(for_dialogues), cache(for_pairs)


class SavedModel(ABC):
    """A trained model on disk. Opening it reads only the metadata, not the weights."""

    network: Network
    step: int
    task: str | None = None
    """The task or mixture that the model was last trained on."""
    format: str | None = None
    """The text format that the model reads, if any."""
    ablations: tuple[str, ...] = ()
    """The ablations that the model was trained with, and so must be evaluated with."""
    exposure: Exposure | None = None
    """All that the model was trained on. Without it, `task` is taken to be all."""

    @abstractmethod
    def predictors(self) -> Predictors: ...

    def check_scored_on(self, mixture: Mixture) -> None:  # noqa: B027 (most have nothing to check)
        """Refuses a mixture that belongs to the model's family but cannot score this model."""

    def export(self, folder: Path) -> None:
        """Writes the model in Transformers' layout."""
        raise InputError("this model has no layout in Transformers, so it cannot be exported")
