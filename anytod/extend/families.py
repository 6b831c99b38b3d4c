"""All that a model family of your own needs. Importing this module imports JAX."""

from anytod.agent.predictor import AgentPredictor, Predictor
from anytod.data.pipeline import numbered_batches
from anytod.data.tasks import tasks_on
from anytod.devices.network import Network
from anytod.errors import InputError
from anytod.models.family import Family
from anytod.models.recipe import Recipe, Start
from anytod.models.registry import FAMILIES, settings_classes
from anytod.models.saved import Predictors, SavedModel
from anytod.settings import Settings
from anytod.weights.checkpoints import Checkpoint

__all__ = [
    "AgentPredictor",
    "Checkpoint",
    "Family",
    "Network",
    "Predictor",
    "Predictors",
    "Recipe",
    "SavedModel",
    "Settings",
    "Start",
    "numbered_batches",
    "register_family",
    "tasks_on",
]


def register_family(family: Family) -> None:
    """Lets `t5x` train and score a family's tasks, and `--model` open its checkpoints.

    Example:
        register_family(PriorFamily())  # Adds tasks such as `sgd_prior`.
    """
    taken = settings_classes()
    for kind in (family.config, *family.other_settings):
        if kind.__name__ in taken:
            raise InputError(f"gin already has settings called {kind.__name__}; rename the class")
    FAMILIES.add(family.name, family)
