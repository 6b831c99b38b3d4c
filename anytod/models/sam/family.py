"""SAM's entry in the registry. Each part is imported when it is used, since JAX takes seconds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from anytod.models.family import Family
from anytod.models.sam.config import SamConfig

if TYPE_CHECKING:
    from anytod.corpora import Corpus
    from anytod.data.tasks import Mixture, Task
    from anytod.experiment import Experiment
    from anytod.models.recipe import Recipe
    from anytod.models.saved import SavedModel


class SamFamily(Family):
    name = "sam"
    config = SamConfig

    def tasks(self, corpora: Sequence[Corpus]) -> Iterator[Task]:
        """SAM follows a task's graph, which only STAR has."""
        from anytod.data.tasks import tasks_on
        from anytod.models.sam.walks import StarWalks

        for corpus in (*corpora, StarWalks()):
            if corpus.name in ("star", StarWalks.name):
                yield from tasks_on(corpus, self.name)

    def recipe(self, experiment: Experiment, mixture: Mixture) -> Recipe:
        from anytod.models.sam.recipe import SamRecipe

        return SamRecipe(experiment, mixture)

    def open(
        self, path: Path, experiment: Experiment | None = None, mixture: Mixture | None = None
    ) -> SavedModel:
        from anytod.models.sam.saved import SavedSam

        return SavedSam(path)
