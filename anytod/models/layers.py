"""T5's building blocks.

Axes: B batch, T query position, S key position, D embedding, H head, K width of a head.
"""

from collections.abc import Callable
from typing import cast

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from anytod.models.config import T5Config

Initializer = Callable[[Array, tuple[int, ...]], Array]
KeysValues = tuple[Float[Array, "B H S K"], Float[Array, "B H S K"]]

_ACTIVATION_AXES = ("batch", "length", None)


def parameter(module: nn.Module, name: str, init: Initializer, *axes: tuple[str, int]) -> Array:
    """Declares a parameter by the logical name and the size of each axis."""
    named = nn.with_logical_partitioning(init, tuple(axis for axis, _ in axes))
    return cast(Array, module.param(name, named, tuple(size for _, size in axes)))


@jax.custom_vjp
def _widen(x: Float[Array, "... R"], up: Float[Array, "R O"]) -> Float[Array, "... O"]:
    """`x @ up`, with a gradient that transposes the narrow array where XLA copies the wide one."""
    return x @ up


def _widen_gradient(saved: tuple[Array, Array], gradient: Array) -> tuple[Array, Array]:
    x, up = saved
    by_rank = jax.lax.optimization_barrier(x.reshape(-1, len(up)).T)
    return gradient @ up.T, by_rank @ gradient.reshape(-1, up.shape[1])


_widen.defvjp(lambda x, up: (x @ up, (x, up)), _widen_gradient)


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

        inputs, outputs = (self.axes[0], x.shape[-1]), (self.axes[1], self.features)
        init = nn.initializers.variance_scaling(self.init_variance, "fan_in", "normal")
        y = x @ weight("kernel", init, inputs, outputs)
        if self.adaptable and self.config.lora_rank:
            rank = ("lora_rank", self.config.lora_rank)
            down = weight("lora_a", nn.initializers.lecun_normal(), inputs, rank)
            up = weight("lora_b", nn.initializers.zeros, rank, outputs)
            y += _widen(x @ down * weight("lora_scale", nn.initializers.ones), up)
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
    """Active when the caller supplies a `dropout` key. As in T5X, positions share one mask."""

    config: T5Config

    @nn.compact
    def __call__(self, x: Array) -> Array:
        dropout = nn.Dropout(self.config.dropout_rate, broadcast_dims=(-2,))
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
        self.dropout = Dropout(config)

    def keys_values(self, x: Float[Array, "B S D"]) -> KeysValues:
        return self._heads(self.key(x)), self._heads(self.value(x))

    def __call__(
        self, x: Float[Array, "B T D"], memory: KeysValues, bias: Float[Array, "B #H T S"]
    ) -> Float[Array, "B T D"]:
        keys, values = memory
        scores = jnp.einsum("BHTK,BHSK->BHTS", self._heads(self.query(x)), keys)
        weights = jax.nn.softmax(scores.astype(jnp.float32) + bias).astype(self.config.dtype)
        mixed = jnp.einsum("BHTS,BHSK->BHTK", self.dropout(weights), values)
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
