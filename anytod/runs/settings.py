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
from anytod.formats import FORMATS
from anytod.models.config import T5Config
from anytod.models.decoding import Decoding
from anytod.models.sam.config import SamConfig
from anytod.settings import Settings

MAX_LENGTH = 32_768

_SAM_LENGTHS = (100, 50)
_TEXT_LENGTHS = (512, 512)

Length = Annotated[int, Field(gt=0, le=MAX_LENGTH)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
DialogueScore = Literal["jga", "jga_fuzzy", "jaa", "user_f1", "system_f1", "system_acc", "bleu"]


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
    seed: Seed = 0
    data_seed: Seed | None = None
    """For the order of the data, if not `seed`."""
    split: str = "train"
    pack: bool = True
    initial_checkpoint: str | None = None
    vocabulary: str | None = None
    selection_share: Annotated[float, Field(ge=0, le=1)] = 1.0
    override_share: Annotated[float, Field(ge=0, le=1)] = 1.0
    summary_period: PositiveInt = 100
    checkpoint_period: PositiveInt = 1000
    keep_checkpoints: PositiveInt | None = None
    keep_best: str | None = None
    """Also keeps the checkpoint with the highest such score on dev."""
    eval_task: str | None = None
    """What is scored along the way, if not `task`."""
    eval_split: str | None = "dev"
    """None scores nothing."""
    loss_batches: NonNegativeInt = 0
    """Each evaluation also logs the loss over so many batches of `loss_split`."""
    loss_split: str = "dev"
    eval_period: PositiveInt | None = None
    eval_dialogues: PositiveInt | None = None
    eval_at_start: bool = False
    eval_at_end: bool = False
    """Also runs what `t5x eval` would, after the last step."""

    @property
    def seed_of_data(self) -> int:
        return self.seed if self.data_seed is None else self.data_seed


@dataclass(frozen=True)
class Evaluation(Settings):
    task: str | None = None
    checkpoint: str | None = None
    eval_output_dir: str | None = None
    infer_output_dir: str | None = None
    split: str = "dev"
    dialogues: PositiveInt | None = None
    """Or the examples of a task that is no dialogue."""
    lengths: Lengths | None = None
    """To which such examples are cut. By default they stay whole."""
    seed: Seed = 42
    """For their preprocessors."""

    @property
    def given_lengths(self) -> tuple[int, int] | None:
        return (self.lengths["inputs"], self.lengths["targets"]) if self.lengths else None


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
        form, given = FORMATS.get(format_name), self.training.lengths
        if given:
            lengths = given["inputs"], given["targets"]
        else:
            lengths = form.default_lengths if form else _TEXT_LENGTHS
        if form and self.evaluation.given_lengths not in (None, lengths):
            raise InputError("dialogues are evaluated at the lengths that they were trained at")
        return Description(
            replace(self.network, age_bias=bool(form and form.blockwise)),
            format_name,
            *lengths,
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
