"""T5 as the train step sees it."""

from collections.abc import Mapping
from dataclasses import dataclass

import jax
from jaxtyping import Array, Float

from anytod.devices.network import Network, Params
from anytod.errors import InputError
from anytod.models.stacks import Stack
from anytod.models.t5 import network
from anytod.models.t5.config import T5Config
from anytod.models.t5.network import fused_attention, lora
from anytod.settings import Partitioning, Step


@dataclass(frozen=True)
class T5Network(Network):
    config: T5Config

    def init_params(self, key: Array) -> Params:
        return network.init_params(self.config, key)

    def loss(
        self, params: Params, batch: Mapping[str, Array], key: Array, step: Step
    ) -> Float[Array, ""]:
        stack = Stack(step.rematerialize, step.scan_layers)
        with fused_attention.kernels_of(jax.default_backend() if step.fused_attention else None):
            return network.loss(self.config, params, batch, key, stack, step.z_loss)

    def param_shapes(self) -> Params:
        return network.param_shapes(self.config)

    def starting_params(self, key: Array, pretrained: Params) -> Params:
        """A LoRA addition that was loaded keeps the scale that it was trained with."""
        return lora.with_scales(self.init_params(key) | pretrained) | pretrained

    def is_trained(self, name: str) -> bool:
        return lora.is_trained(self.config, name)

    def param_axes(self) -> Params:
        return network.param_axes(self.config)

    def check_partitioning(self, partitioning: Partitioning, data_shards: int) -> None:
        config, ways = self.config, partitioning.model_parallel
        for name in ("num_heads", "mlp_dim", "vocab_size"):
            if (size := getattr(config, name)) % ways:
                raise InputError(f"Partitioning.model_parallel={ways} must divide {name} ({size})")
        if partitioning.shard_embedding_axis and config.emb_dim % data_shards:
            raise InputError(
                f"with Partitioning.shard_embedding_axis, the {data_shards} data shards "
                f"must divide emb_dim ({config.emb_dim})"
            )
