"""Everything that gin can set for one run of the `t5x` command."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, cast

from anytod.data.ablations import Ablation
from anytod.errors import InputError
from anytod.files import located
from anytod.settings import Evaluation, Optimizer, Partitioning, Settings, Step, Training

S = TypeVar("S", bound=Settings)


@dataclass(frozen=True)
class Experiment:
    """All the settings of one run. Gin names each part by its class, as in `Training.steps`."""

    training: Training
    evaluation: Evaluation
    optimizer: Optimizer
    step: Step
    partitioning: Partitioning
    ablation: Ablation
    of_families: Mapping[type[Settings], Settings]
    """The settings that the model families declare."""

    def settings(self, kind: type[S]) -> S:
        """Returns a model family's own settings, as in `experiment.settings(T5Config)`."""
        return cast(S, self.of_families[kind])


def required(macro: str, value: str | None) -> str:
    if not value:
        raise InputError(f"{macro} is not set; pass --gin.{macro}=...")
    return value


def required_path(macro: str, value: str | None) -> Path:
    return located(required(macro, value))
