"""T5's building blocks.

Axes: B batch, T query position, S key position, D embedding, H head, K width of a head.
"""

from collections.abc import Callable
from typing import cast

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from anytod.models.products import project, project_few
from anytod.models.t5.config import T5Config
from anytod.models.t5.network.fused_attention import attend

Initializer = Callable[[Array, tuple[int, ...]], Array]
KeysValues = tuple[Float[Array, "B H S K"], Float[Array, "B H S K"]]

TURNED = "turned_kernel"
"""The parameter name of a matrix that is held transposed, with LoRA merged, for `project_few`."""

_ACTIVATION_AXES = ("batch", "length", None)


def parameter(module: nn.Module, name: str, init: Initializer, *axes: tuple[str, int]) -> Array:
    """Declares a parameter by the logical name and the size of each axis."""
    named = nn.with_logical_partitioning(init, tuple(axis for axis, _ in axes))
    return cast(Array, module.param(name, named, tuple(size for _, size in axes)))


class Dense(nn.Module):
    """A product with no bias, plus LoRA's low-rank path if the model has one."""

    config: T5Config
    features: int
    axes: tuple[str, str]
    init_variance: float = 1.0
    adaptable: bool = True

    @nn.compact
    def __call__(self, x: Float[Array, "... I"]) -> Float[Array, "... O"]:
        def weight(name: str, init: Initializer, *axes: tuple[str, int]) -> Array:
            return parameter(self, name, init, *axes).astype(self.config.dtype)

        if self.has_variable("params", TURNED):
            return project_few(x, self.get_variable("params", TURNED).astype(self.config.dtype))
        inputs, outputs = (self.axes[0], x.shape[-1]), (self.axes[1], self.features)
        init = nn.initializers.variance_scaling(self.init_variance, "fan_in", "normal")
        y = project(x, weight("kernel", init, inputs, outputs))
        if self.adaptable and self.config.lora_rank:
            rank = ("lora_rank", self.config.lora_rank)
            down = weight("lora_a", nn.initializers.lecun_normal(), inputs, rank)
            up = weight("lora_b", nn.initializers.zeros, rank, outputs)
            y += project(project(x, down) * weight("lora_scale", nn.initializers.ones), up)
        return y


class RmsNorm(nn.Module):
    config: T5Config

    @nn.compact
    def __call__(self, x: Float[Array, "... D"]) -> Float[Array, "... D"]:
        scale = parameter(self, "scale", nn.initializers.ones, ("embed", x.shape[-1]))
        x = x.astype(jnp.float32)
        normed = x * jax.lax.rsqrt(jnp.mean(x * x, axis=-1, keepdims=True) + 1e-6)
        return (normed * scale).astype(self.config.dtype)


class Dropout(nn.Module):
    """Drops only if the caller supplies a `dropout` key. As in T5X, positions share one mask."""

    config: T5Config
    shared_axis: int = -2

    @nn.compact
    def __call__(self, x: Array) -> Array:
        dropout = nn.Dropout(self.config.dropout_rate, broadcast_dims=(self.shared_axis,))
        return dropout(x, deterministic=not self.has_rng("dropout"))


class Attention(nn.Module):
    config: T5Config

    def setup(self) -> None:
        config = self.config
        width, axes = config.num_heads * config.head_dim, ("embed", "joined_kv")
        # T5 does not divide scores by √K. It starts with smaller queries instead.
        self.query = Dense(config, width, axes, init_variance=1 / config.head_dim)
        self.key = Dense(config, width, axes)
        self.value = Dense(config, width, axes)
        self.out = Dense(config, config.emb_dim, ("joined_kv", "embed"))
        # Dropping a key's weight for every query is the same as dropping its whole value.
        self.dropout = Dropout(config, shared_axis=-1)

    def keys_values(self, x: Float[Array, "B S D"]) -> KeysValues:
        return self._heads(self.key(x)), self._heads(self.value(x))

    def __call__(
        self, x: Float[Array, "B T D"], memory: KeysValues, bias: Float[Array, "B #H T S"]
    ) -> Float[Array, "B T D"]:
        keys, values = memory
        queries = self._heads(self.query(x))
        bias = jnp.broadcast_to(bias, (*queries.shape[:3], keys.shape[2]))
        mixed = attend(queries, keys, self.dropout(values), bias)
        return self.out(mixed.swapaxes(1, 2).reshape(*x.shape[:2], -1))

    def _heads(self, x: Float[Array, "B T HK"]) -> Float[Array, "B H T K"]:
        split = x.reshape(*x.shape[:2], self.config.num_heads, -1).swapaxes(1, 2)
        return constrain(split, ("batch", "heads", "length", "kv"))


class Mlp(nn.Module):
    config: T5Config

    @nn.compact
    def __call__(self, x: Float[Array, "B T D"]) -> Float[Array, "B T D"]:
        config = self.config
        gate = Dense(config, config.mlp_dim, ("embed", "mlp"), name="wi_0")(x)
        linear = Dense(config, config.mlp_dim, ("embed", "mlp"), name="wi_1")(x)
        hidden = constrain(Dropout(config)(nn.gelu(gate) * linear), ("batch", "length", "mlp"))
        return Dense(config, config.emb_dim, ("mlp", "embed"), name="wo")(hidden)


def constrain(x: Array, axes: tuple[str | None, ...] = _ACTIVATION_AXES) -> Array:
    """Names an activation's axes for the partitioner."""
    constrained: Array = nn.with_logical_constraint(x, axes)
    return constrained
