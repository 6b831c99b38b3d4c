"""The shape of BERT, and the switches between SAM and its baselines."""

from dataclasses import dataclass
from typing import Literal

from pydantic import NonNegativeFloat, PositiveInt

from anytod.errors import InputError
from anytod.settings import Fraction, Settings


@dataclass(frozen=True)
class SamConfig(Settings):
    vocab_size: PositiveInt = 30522
    emb_dim: PositiveInt = 768
    num_heads: PositiveInt = 12
    mlp_dim: PositiveInt = 3072
    num_layers: PositiveInt = 12
    num_positions: PositiveInt = 512
    dropout_rate: Fraction = 0.0
    pooling: Literal["pooler", "mean"] = "pooler"
    """How a text's token vectors are reduced to a single vector."""
    frozen_word_embeddings: bool = False

    graph: Literal["user", "system"] | None = "user"
    word_attention: bool = True
    same_task_negatives: bool = True
    classifier: bool = False

    softmax: Literal["joint", "per_token"] = "per_token"
    node_text: Literal["with_previous", "alone"] = "with_previous"
    user_loss_weight: NonNegativeFloat = 0.0
    """Above zero, the attention is also trained on the gold user actions."""
    row_turns: PositiveInt = 64
    """The number of turns in a row of a batch. They all attend to the same graph nodes."""
    num_actions: PositiveInt = 256
    """The classifier's number of outputs, which must cover the training tasks' actions."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.emb_dim % self.num_heads:
            raise InputError(f"SamConfig.num_heads must divide emb_dim ({self.emb_dim})")
        if not (self.graph or self.classifier):
            raise InputError("SamConfig needs a graph, a classifier or both")
        if self.user_loss_weight and not (self.graph == "user" and self.same_task_negatives):
            raise InputError(
                "SamConfig.user_loss_weight needs graph = 'user' and same_task_negatives"
            )
