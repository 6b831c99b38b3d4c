"""How a train step is taken: the optimiser, the arithmetic and the mesh."""

from dataclasses import dataclass
from typing import Literal

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from anytod.errors import InputError
from anytod.settings.base import Settings


@dataclass(frozen=True)
class Optimizer(Settings):
    name: Literal["adafactor", "adamw", "muon"] = "adafactor"
    learning_rate: PositiveFloat = 1e-3
    warmup_steps: NonNegativeInt = 0
    decay_steps: NonNegativeInt | None = None
    """If set, the rate falls linearly to 2% of its peak over the last 40% of this many steps."""
    weight_decay: NonNegativeFloat = 0.0
    max_gradient_norm: PositiveFloat | None = None
    lora_up_speed: PositiveFloat = 1.0
    """Multiplies the rate of LoRA's second matrices, which start at zero."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.weight_decay and self.name == "adafactor":
            raise InputError("Optimizer.weight_decay needs Optimizer.name = 'adamw' or 'muon'")


@dataclass(frozen=True)
class Step(Settings):
    """How one training step computes its loss and gradients."""

    microbatches: PositiveInt = 1
    z_loss: NonNegativeFloat = 1e-4
    loss_normalizing_factor: PositiveFloat = 1.0
    """The loss is a sum over target tokens, divided by this."""
    bfloat16_products: bool = False
    """Multiplies matrices in bfloat16, except on a CPU that has no instructions for it."""
    rematerialize: bool = False
    """Keeps only each layer's input, and computes the layer again for its gradient."""
    scan_layers: bool = False
    """Compiles one layer of a stack, and loops over it."""
    fused_attention: bool = False
    """Uses cuDNN's kernel on a GPU, and Pallas's on a TPU."""

    def check_batch_size(self, rows: int, data_shards: int) -> None:
        if rows % (self.microbatches * data_shards):
            raise InputError(
                f"BATCH_SIZE={rows} must be a multiple of {self.microbatches * data_shards}: "
                f"{self.microbatches} microbatches on {data_shards} data shards"
            )


@dataclass(frozen=True)
class Partitioning(Settings):
    """How the weights and the batch are split over the devices."""

    model_parallel: PositiveInt = 1
    """How many devices split each matrix. The batch is split over groups of this size."""
    shard_embedding_axis: bool = False
    """Also spreads each matrix over the devices that share the batch."""
