"""What gin can set about T5: the shape of a T5 1.1 model, and its decoding."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from anytod.settings import Fraction, Settings

_SMALL_WIDTH = 512


@dataclass(frozen=True)
class T5Config(Settings):
    vocab_size: PositiveInt = 32128
    emb_dim: PositiveInt = 512
    num_heads: PositiveInt = 6
    head_dim: PositiveInt = 64
    mlp_dim: PositiveInt = 1024
    num_encoder_layers: PositiveInt = 8
    num_decoder_layers: PositiveInt = 8
    dropout_rate: Fraction = 0.0
    dtype: Literal["float32", "bfloat16"] = "float32"
    """The type of activations; parameters are always float32. T5 overflows float16."""
    lora_rank: NonNegativeInt = 0
    """Above zero, only low-rank additions to the projections are trained."""
    frozen_encoder_layers: NonNegativeInt = 0
    """This many of the lowest layers get no LoRA additions, and so need no backward pass."""
    age_bias: bool = field(default=False, metadata={"configurable": False})
    """Lets cross-attention tell how old a block is. The format decides it."""


@dataclass(frozen=True)
class Decoding(Settings):
    """The settings for decoding T5's answers."""

    beams: PositiveInt = 1
    constrained: bool = True
    batch_size: PositiveInt = 4
    """How many encoder inputs are decoded together. In `stream`, one input serves many turns.

    Where rows are split over the data shards, it is rounded up to a multiple of their number.
    """
    half_weights: bool | None = None
    """Holds the matrices in float16, which halves their memory. Arithmetic stays as configured.

    Converting them back slows each step, so by default only the search on the host uses float16,
    and only for models wider than T5-small.
    """
    guess: bool = True
    """On the host, greedy decoding checks several guessed tokens a step."""

    def halves(self, config: T5Config, on_host: bool) -> bool:
        """Whether to hold the matrices in float16: `half_weights` if set, or else its default."""
        by_default = on_host and config.emb_dim > _SMALL_WIDTH
        return by_default if self.half_weights is None else self.half_weights
