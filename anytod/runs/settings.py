"""The settings of a run."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveInt, with_config
from typing_extensions import TypedDict

from anytod.data.ablations import Ablation
from anytod.engine.checkpoints import SAM_FORMAT, Description
from anytod.engine.optimizers import Optimizer
from anytod.engine.sam_checkpoints import SamDescription
from anytod.engine.sharding import Partitioning
from anytod.engine.trainer import Step
from anytod.errors import InputError
from anytod.files import located
from anytod.formats import format_named
from anytod.models.config import T5Config
from anytod.models.decoding import Decoding
from anytod.models.sam.config import SamConfig
from anytod.settings import Settings

MAX_LENGTH = 32_768

_SAM_LENGTHS = (100, 50)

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
    override_share: Annotated[float, Field(ge=0, le=1)] = 1.0
    summary_period: PositiveInt = 100
    checkpoint_period: PositiveInt = 1000
    keep_checkpoints: PositiveInt | None = None
    keep_best: (
        Literal["jga", "jga_fuzzy", "jaa", "user_f1", "system_f1", "system_acc", "bleu"] | None
    ) = None
    """Also keeps the checkpoint with the highest such score on dev."""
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
    sam: SamConfig
    optimizer: Optimizer
    step: Step
    partitioning: Partitioning
    decoding: Decoding
    ablation: Ablation

    def description(self, format_name: str) -> Description:
        """Of the model that these settings train."""
        if format_name == SAM_FORMAT:
            raise InputError(f"this is for T5, and {self.training.task} is a task of SAM")
        if self.sam != SamConfig():
            raise InputError(f"SamConfig is set, but {self.training.task} does not end in _sam")
        form, given = format_named(format_name), self.training.lengths
        return Description(
            replace(self.network, age_bias=form.blockwise),
            form.name,
            *((given["inputs"], given["targets"]) if given else form.default_lengths),
            self.ablation.in_training().names,
            self.training.task,
        )

    def sam_description(self) -> SamDescription:
        if self.network != T5Config(dropout_rate=self.network.dropout_rate):
            raise InputError(f"T5Config is set, but {self.training.task} is a task of SAM")
        given = self.training.lengths
        lengths = (given["inputs"], given["targets"]) if given else _SAM_LENGTHS
        if max(lengths) > (most := self.sam.num_positions):
            raise InputError(f"TASK_FEATURE_LENGTHS is over SamConfig.num_positions ({most})")
        return SamDescription(self.sam, *lengths, self.training.task)


def required(macro: str, value: str | None) -> str:
    if not value:
        raise InputError(f"{macro} is not set; pass --gin.{macro}=...")
    return value


def required_path(macro: str, value: str | None) -> Path:
    return located(required(macro, value))
