"""What a run trains on and scores, and where it writes."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveInt, with_config
from typing_extensions import TypedDict

from anytod.settings.base import Settings

MAX_LENGTH = 32_768

Length = Annotated[int, Field(gt=0, le=MAX_LENGTH)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
DialogueScore = Literal[
    "jga",
    "jga_fuzzy",
    "official_jga",
    "jaa",
    "official_jaa",
    "user_f1",
    "system_f1",
    "system_acc",
    "bleu",
]
SystemActions = Literal["known", "predicted"]


@with_config(ConfigDict(extra="forbid"))
class Lengths(TypedDict):
    inputs: Length
    targets: Length


@dataclass(frozen=True)
class Training(Settings):
    """The settings of a training run: its data, its length, its checkpoints and its evaluations."""

    model_dir: str | None = None
    task: str | None = None
    lengths: Lengths | None = None
    """The tokens in a packed row. The default is the format's."""
    steps: NonNegativeInt = 1000
    batch_size: PositiveInt = 128
    seed: Seed = 0
    data_seed: Seed | None = None
    """Seeds the order of the data. The default is `seed`."""
    split: str = "train"
    pack: bool = True
    initial_checkpoint: str | None = None
    vocabulary: str | None = None
    tracking_share: Annotated[float, Field(ge=0, le=1)] = 1.0
    selection_share: Annotated[float, Field(ge=0, le=1)] = 1.0
    override_share: Annotated[float, Field(ge=0, le=1)] = 1.0
    summary_period: PositiveInt = 100
    checkpoint_period: PositiveInt = 1000
    keep_checkpoints: PositiveInt | None = None
    keep_best: str | None = None
    """Names a score. The checkpoint that does best by it on dev is kept too."""
    eval_task: str | None = None
    """The task to score during training. The default is `task`."""
    eval_split: str | None = "dev"
    """The split to score during training, or None to score nothing."""
    loss_batches: NonNegativeInt = 0
    """Each evaluation also logs the loss over this many batches of `loss_split`."""
    loss_split: str = "dev"
    eval_period: PositiveInt | None = None
    eval_dialogues: PositiveInt | None = None
    eval_at_start: bool = False
    eval_at_end: bool = False
    """Also runs what `t5x eval` would, after the last step."""

    @property
    def given_lengths(self) -> tuple[int, int] | None:
        return _as_pair(self.lengths)

    @property
    def seed_of_data(self) -> int:
        return self.seed if self.data_seed is None else self.data_seed


@dataclass(frozen=True)
class Evaluation(Settings):
    """The settings of `t5x eval` and `t5x infer`."""

    task: str | None = None
    checkpoint: str | None = None
    eval_output_dir: str | None = None
    infer_output_dir: str | None = None
    split: str = "dev"
    dialogues: PositiveInt | None = None
    """The most dialogues to score. For a text task, it counts examples."""
    lengths: Lengths | None = None
    """Cuts the examples of a text task to these lengths. By default they stay whole."""
    seed: Seed = 42
    """Seeds the preprocessors of a text task."""
    system_actions: SystemActions | None = None
    """Whether the agent is told the earlier system actions. The default is the model's."""
    conversations: str | None = None
    """A JSONL file to use in place of `task`. It needs `bot`."""
    bot: str | None = None
    """The folder of the bot whose schema and program go with `conversations`."""
    run_calls: bool = False
    """Whether that bot's calls really run."""

    @property
    def scored_split(self) -> str:
        return "all" if self.conversations else self.split

    @property
    def given_lengths(self) -> tuple[int, int] | None:
        return _as_pair(self.lengths)


def _as_pair(lengths: Lengths | None) -> tuple[int, int] | None:
    return (lengths["inputs"], lengths["targets"]) if lengths else None
