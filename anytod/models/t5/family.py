"""T5's entry in the registry. Each part is imported when it is used, since JAX takes seconds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from anytod.agent import Tracker
from anytod.models.family import Family
from anytod.models.t5 import shipped
from anytod.models.t5.config import Decoding, T5Config

if TYPE_CHECKING:
    from anytod.corpora import Corpus
    from anytod.data.ablations import Ablation
    from anytod.data.tasks import Mixture, Task
    from anytod.experiment import Experiment
    from anytod.models.recipe import Recipe
    from anytod.models.saved import SavedModel
    from anytod.models.sizing import Sizing


class T5Family(Family):
    name = "t5"
    config = T5Config
    other_settings = (Decoding,)

    def tasks(self, corpora: Sequence[Corpus]) -> Iterable[Task]:
        from anytod.models.t5.tasks import tasks

        return tasks(corpora)

    def mixtures(self, tasks: Mapping[str, Task]) -> Iterable[Mixture]:
        from anytod.models.t5.tasks import mixtures

        return mixtures(tasks)

    def check_ablation(self, ablation: Ablation) -> None:
        """T5 supports every ablation."""

    def recipe(self, experiment: Experiment, mixture: Mixture) -> Recipe:
        from anytod.models.t5.recipe import T5Recipe

        return T5Recipe(experiment, mixture)

    def open(
        self, path: Path, experiment: Experiment | None = None, mixture: Mixture | None = None
    ) -> SavedModel:
        from anytod.models.t5.saved import SavedT5

        if str(path) == shipped.NAME:
            is_for_a_bot = experiment and experiment.evaluation.bot
            form = mixture.format if mixture else None
            path = Path(shipped.path_for(shipped.NAME, "ask" if is_for_a_bot else form))
        return SavedT5(path, experiment, mixture)

    def pair_lengths(self, experiment: Experiment, mixture: Mixture) -> tuple[int, int]:
        from anytod.models.t5.configured import configured_metadata

        return configured_metadata(experiment, mixture).lengths

    def tracker(self, path: Path) -> Tracker:
        from anytod.formats import TextTracker
        from anytod.models.t5.live import live_model

        return TextTracker(live_model(path))

    def sizing(self, experiment: Experiment, mixture: Mixture) -> Sizing:
        from anytod.models.t5.sizing import T5Sizing

        return T5Sizing(experiment, mixture)
