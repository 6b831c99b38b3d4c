"""The shape of a T5 1.1 model."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import NonNegativeInt, PositiveInt

from anytod.settings import Fraction, Settings

Params = dict[str, Any]
"""Arrays by T5X's names, joined with slashes: `encoder/layers_0/mlp/wo/kernel`."""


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
    """Of activations; parameters are always float32. T5 overflows float16."""
    lora_rank: NonNegativeInt = 0
    """Above zero, only low-rank additions to the projections are trained."""
    frozen_encoder_layers: NonNegativeInt = 0
    """With LoRA, the lowest layers that get no additions, and so need no backward pass."""
    age_bias: bool = False
    """Lets cross-attention tell how old a block is."""
