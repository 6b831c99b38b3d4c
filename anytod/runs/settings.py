"""The settings of a run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveInt, with_config
from typing_extensions import TypedDict

from anytod.data.ablations import Ablation
from anytod.engine.optimizers import Optimizer
from anytod.engine.sharding import Partitioning
from anytod.engine.trainer import Step
from anytod.errors import InputError
from anytod.files import home_expanded
from anytod.models.config import T5Config
from anytod.models.decoding import Decoding
from anytod.settings import Settings

MAX_LENGTH = 32_768

Length = Annotated[int, Field(gt=0, le=MAX_LENGTH)]


@with_config(ConfigDict(extra="forbid"))
class Lengths(TypedDict):
    inputs: Length
    targets: Length


@dataclass(frozen=True)
class Training(Settings):
    model_dir: str | None = None
    task: str | None = None
    lengths: Lengths | None = None
    """Of a packed row. The default is the format's."""
    steps: NonNegativeInt = 1000
    batch_size: PositiveInt = 128
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    initial_checkpoint: str | None = None
    vocabulary: str | None = None
    selection_share: Annotated[float, Field(ge=0, le=1)] = 1.0
    summary_period: PositiveInt = 100
    checkpoint_period: PositiveInt = 1000
    keep_checkpoints: PositiveInt | None = None
    eval_period: PositiveInt | None = None
    eval_dialogues: PositiveInt | None = None
    eval_at_start: bool = False
    eval_at_end: bool = False
    """Also runs what `t5x eval` would, after the last step."""


@dataclass(frozen=True)
class Evaluation(Settings):
    task: str | None = None
    checkpoint: str | None = None
    eval_output_dir: str | None = None
    infer_output_dir: str | None = None
    split: str = "dev"
    dialogues: PositiveInt | None = None


@dataclass(frozen=True)
class Experiment:
    """Everything that gin can set. Each field's class is configurable under its own name."""

    training: Training
    evaluation: Evaluation
    network: T5Config
    optimizer: Optimizer
    step: Step
    partitioning: Partitioning
    decoding: Decoding
    ablation: Ablation


def required(macro: str, value: str | None) -> str:
    if not value:
        raise InputError(f"{macro} is not set; pass --gin.{macro}=...")
    return value


def required_path(macro: str, value: str | None) -> Path:
    if "://" in (path := required(macro, value)):
        raise InputError(f"{macro} is {path}, but only paths on a mounted file system work")
    return home_expanded(path)
