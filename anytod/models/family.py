"""What a model family offers to training, evaluation and bots, none of which names a family.

docs/extending.md walks through a whole example. Importing this module imports no JAX, and a
family's own `family.py` should not either: it is imported by every command, and by every chat.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from anytod.errors import InputError

if TYPE_CHECKING:
    from anytod.agent import Tracker
    from anytod.corpora import Corpus
    from anytod.data.ablations import Ablation
    from anytod.data.tasks import Mixture, Task
    from anytod.experiment import Experiment
    from anytod.models.recipe import Recipe
    from anytod.models.saved import SavedModel
    from anytod.models.sizing import Sizing
    from anytod.settings import Settings


class Family(ABC):
    """A kind of model, with its own settings, inputs and weights."""

    name: ClassVar[str]
    config: ClassVar[type[Settings]]
    """The network's settings. Gin binds them under the name of their class."""
    other_settings: ClassVar[tuple[type[Settings], ...]] = ()
    """Further settings classes that gin binds. They do not change what is trained."""

    @abstractmethod
    def tasks(self, corpora: Sequence[Corpus]) -> Iterable[Task]:
        """Lists the family's tasks on these corpora. `MIXTURE_OR_TASK_NAME` chooses among them."""

    @abstractmethod
    def recipe(self, experiment: Experiment, mixture: Mixture) -> Recipe:
        """Makes the recipe that trains on a mixture. Checks the settings, and reads no data."""

    @abstractmethod
    def open(
        self, path: Path, experiment: Experiment | None = None, mixture: Mixture | None = None
    ) -> SavedModel:
        """Opens the trained model at `path`. The `t5x` command passes an experiment and mixture."""

    def mixtures(self, tasks: Mapping[str, Task]) -> Iterable[Mixture]:
        """Lists the family's named mixtures, built from the given tasks."""
        return ()

    def check_ablation(self, ablation: Ablation) -> None:
        """The ablations change a program's recommendations, so by default they are refused."""
        if ablation.labels:
            raise InputError(
                f"{ablation.labels[0]} is an ablation of AnyTOD; "
                f"a {self.name} model's are in {self.config.__name__}"
            )

    def pair_lengths(self, experiment: Experiment, mixture: Mixture) -> tuple[int, int]:
        """The input and target lengths, in tokens, for a user's own text-to-text task."""
        raise InputError(f"a {self.name} model can be scored only on dialogues")

    def tracker(self, path: Path) -> Tracker:
        """Loads the trained model at `path` as a bot's tracker."""
        raise InputError(f"{path} holds a {self.name} model, which cannot hold a conversation")

    def sizing(self, experiment: Experiment, mixture: Mixture) -> Sizing:
        """Describes the model to `t5x plan`, which estimates the memory that a run needs."""
        raise InputError(f"t5x plan cannot size a {self.name} model")
