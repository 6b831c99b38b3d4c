"""What a training run needs of a model family."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from anytod.data.pipeline import Batches
from anytod.data.source import Source
from anytod.data.tasks import Mixture
from anytod.devices.network import Network, Params
from anytod.devices.sharding import Layout
from anytod.errors import InputError
from anytod.models.saved import Predictors, SavedModel
from anytod.weights.checkpoints import Checkpoint


@dataclass(frozen=True)
class Start:
    """What a new run begins with. Parameters that it lacks are initialised."""

    params: Params = field(default_factory=dict)
    step: int = 0
    adafactor_statistics: Callable[[], Params] | None = None
    """Reads the optimiser's statistics, named like `<parameter>/v_row`, if the weights have any."""


class Recipe(ABC):
    """One family's way to train on one mixture. A run calls the methods in this order."""

    network: Network
    metadata: Any
    """A dataclass that says how to use the weights. Each checkpoint's `anytod.json` holds it."""
    counted_features: Sequence[str]
    """Batch features whose non-zero entries the log counts: targets first, then tokens."""

    def check_scored_on(self, trained: Mixture, other: Mixture) -> None:
        """Refuses a mixture that the trained model could not be scored on."""
        if (other.family, other.format) != (trained.family, trained.format):
            raise InputError(f"{other.name} and {trained.name} are in different formats")

    def check_initial_weights(self) -> int:
        """Checks `INITIAL_CHECKPOINT_PATH` without fetching it. Returns the step to start at."""
        return 0

    def initial_model(self) -> SavedModel | None:
        """The model at `INITIAL_CHECKPOINT_PATH`, if it is one that was trained on dialogues."""
        return None

    @abstractmethod
    def prepare(self, source: Source, resumed: Checkpoint | None) -> dict[str, bytes]:
        """Reads and checks the data. Returns files for each checkpoint, such as a vocabulary."""

    def start(self, layout: Layout) -> Start:
        """Loads the initial weights of a new run. A run that resumes does not call this."""
        return Start()

    @abstractmethod
    def batches(self, first_batch: int, own_rows: Sequence[int]) -> Batches:
        """Returns endless, reproducible batches. Each holds only this process's rows."""

    def held_out_loss(self, params: Params, layout: Layout) -> float | None:
        """The mean loss on data that is not trained on, or None unless the settings ask for it."""
        return None

    @abstractmethod
    def predictors(self, params: Params, layout: Layout) -> Predictors:
        """Wraps the current parameters so that an evaluation can score them."""
