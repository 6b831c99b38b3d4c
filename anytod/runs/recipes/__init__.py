"""What a training run does differently for T5 and for SAM."""

from anytod.data.mixtures import Mixture
from anytod.data.source import Source
from anytod.engine.checkpoints import SAM_FORMAT
from anytod.runs.recipes.sam import SamRecipe
from anytod.runs.recipes.t5 import T5Recipe
from anytod.runs.settings import Experiment


def recipe_for(experiment: Experiment, mixture: Mixture, source: Source) -> T5Recipe | SamRecipe:
    kind = SamRecipe if mixture.format == SAM_FORMAT else T5Recipe
    return kind(experiment, mixture, source)
