"""BERT's encoder (Devlin et al., 2019), for texts of one segment."""

import flax.linen as nn
import jax.numpy as jnp
from jaxtyping import Array, Float, Int

from anytod.models.products import attend, mask_bias, project
from anytod.models.sam.config import SamConfig
from anytod.models.stacks import PLAIN, Stack

PAD = 0

_INIT = nn.initializers.normal(0.02)


class Affine(nn.Module):
    features: int

    @nn.compact
    def __call__(self, x: Float[Array, "... I"]) -> Float[Array, "... O"]:
        kernel = self.param("kernel", _INIT, (x.shape[-1], self.features))
        return project(x, kernel) + self.param("bias", nn.initializers.zeros, (self.features,))


def _norm(name: str) -> nn.LayerNorm:
    return nn.LayerNorm(epsilon=1e-12, name=name)


def _dropped(module: nn.Module, x: Array, shared_axes: tuple[int, ...] = ()) -> Array:
    dropout = nn.Dropout(module.config.dropout_rate, shared_axes)
    return dropout(x, deterministic=not module.has_rng("dropout"))


class Layer(nn.Module):
    """One Transformer layer of BERT: self-attention, then an MLP."""

    config: SamConfig

    @nn.compact
    def whole(self, x: Float[Array, "B S D"], bias: Float[Array, "B 1 1 S"]) -> Array:
        config, (rows, length, width) = self.config, x.shape
        queries, keys, values = (
            Affine(width, name=name)(x).reshape(rows, length, config.num_heads, -1).swapaxes(1, 2)
            for name in ("query", "key", "value")
        )
        bias = jnp.broadcast_to(bias, (rows, config.num_heads, length, length))
        # As in our T5, attention's dropout takes a key away from all queries at once.
        values = _dropped(self, values, shared_axes=(-1,))
        mixed = attend(queries * queries.shape[-1] ** -0.5, keys, values, bias)
        attended = Affine(width, name="out")(mixed.swapaxes(1, 2).reshape(x.shape))
        x = _norm("attention_norm")(x + _dropped(self, attended))
        hidden = nn.gelu(Affine(config.mlp_dim, name="wi")(x), approximate=False)
        return _norm("mlp_norm")(x + _dropped(self, Affine(width, name="wo")(hidden)))


class Bert(nn.Module):
    config: SamConfig
    stack: Stack = PLAIN

    @nn.compact
    def __call__(
        self, tokens: Int[Array, "B S"]
    ) -> tuple[Float[Array, "B S D"], Float[Array, "B D"]]:
        """Returns a vector for each token, and a pooled vector for each text."""
        config, present = self.config, tokens != PAD

        def embedded(name: str, count: int, indices: Array) -> Array:
            return nn.Embed(count, config.emb_dim, embedding_init=_INIT, name=name)(indices)

        x = embedded("words", config.vocab_size, tokens)
        x += embedded("positions", config.num_positions, jnp.arange(tokens.shape[1]))
        x += embedded("segments", 2, jnp.zeros(1, jnp.int32))
        x = _dropped(self, _norm("embedding_norm")(x))
        layers = [Layer(config, name=f"layers_{number}") for number in range(config.num_layers)]
        x = self.stack.run(layers, x, mask_bias(present[:, None]))
        pooled = jnp.tanh(Affine(config.emb_dim, name="pooler")(x[:, 0]))
        if config.pooling == "mean":
            count = jnp.maximum(present.sum(axis=1, keepdims=True), 1)
            pooled = jnp.sum(x * present[..., None], axis=1) / count
        return x, pooled
