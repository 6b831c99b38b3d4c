"""What is added to attention scores: masks, relative positions and the age of a block."""

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from anytod.models.t5.config import T5Config
from anytod.models.t5.network.layers import parameter

BUCKETS, MAX_DISTANCE = 32, 128

# The biases are for the schema, this exchange, then 1, 2, and 3 or more exchanges back.
_INITIAL_AGE_BIAS = (0.0, 0.0, -2.0, -2.5, -3.0)


def visible_blocks(
    query_segments: Int[Array, "B T"],
    query_blocks: Int[Array, "B T"],
    key_segments: Int[Array, "B S"],
    key_blocks: Int[Array, "B S"],
) -> Bool[Array, "B T S"]:
    """A token sees its own example, up to its own block. Padding is an example of its own."""
    same_example = query_segments[:, :, None] == key_segments[:, None, :]
    return same_example & (query_blocks[:, :, None] >= key_blocks[:, None, :])


def visible_targets(positions: Int[Array, "B T"]) -> Bool[Array, "B T T"]:
    """A target token sees back to where its positions started from zero."""
    index = jnp.arange(positions.shape[1])
    back = index[:, None] - index[None, :]
    return (back >= 0) & (back <= positions[:, :, None])


def block_ages(
    query_blocks: Int[Array, "B T"], key_blocks: Int[Array, "B S"]
) -> Int[Array, "B T S"]:
    """Returns each key block's index in the age bias: 0 for the schema, then 1 up by its age."""
    back = query_blocks[:, :, None] - key_blocks[:, None, :]
    oldest = len(_INITIAL_AGE_BIAS) - 1
    return jnp.where(key_blocks[:, None, :] == 0, 0, jnp.clip(back + 1, 1, oldest))


class AgeBias(nn.Module):
    """Tells cross-attention which exchange is the newest, since it has no position signal."""

    config: T5Config

    @nn.compact
    def __call__(self, ages: Int[Array, "B T S"]) -> Float[Array, "B H T S"]:
        def init(_: Array, shape: tuple[int, ...]) -> Array:
            return jnp.broadcast_to(jnp.array(_INITIAL_AGE_BIAS), shape)

        axes = ("heads", self.config.num_heads), ("age", len(_INITIAL_AGE_BIAS))
        table = parameter(self, "table", init, *axes)
        # The gradient of a look-up is a scatter, which is far slower than a product's gradient.
        by_age = jax.nn.one_hot(ages.ravel(), table.shape[1], axis=0)
        return (table @ by_age).reshape(-1, *ages.shape).swapaxes(0, 1)


class RelativeBias(nn.Module):
    """T5's learnt attention bias for the distance from a query to a key."""

    config: T5Config
    bidirectional: bool

    @nn.compact
    def __call__(self, offsets: Int[Array, "B T S"]) -> Float[Array, "B H T S"]:
        """`offsets` are key positions minus query positions."""
        init = nn.initializers.variance_scaling(1.0, "fan_avg", "uniform")
        axes = ("heads", self.config.num_heads), ("relpos_buckets", BUCKETS)
        table = parameter(self, "rel_embedding", init, *axes)
        # A TPU gathers slowly, so multiply by a one-hot, as T5X does.
        lowest, highest = _bucket_bounds(self.bidirectional)[..., None]
        clipped = jnp.clip(offsets.ravel(), -MAX_DISTANCE, MAX_DISTANCE)
        by_bucket = ((lowest <= clipped) & (clipped <= highest)).astype(table.dtype)
        bias = jnp.matmul(table, by_bucket, precision="highest")
        return bias.reshape(-1, *offsets.shape).swapaxes(0, 1)

    def within_row(self, length: int) -> Float[Array, "1 H T T"]:
        """Packed examples are contiguous, so offsets within the row serve for all of them."""
        # A one-hot of T x T offsets is large. So look each offset up once, repeat the line,
        # and cut it into lines that are one shorter: each starts one offset earlier.
        offsets = np.r_[:length, -length:0]
        line = self(offsets[None, None])[0, :, 0]
        lines = jnp.tile(line, length)[:, :-length].reshape(1, len(line), length, -1)
        return lines[..., :length]


def _bucket_bounds(bidirectional: bool) -> Int[np.ndarray, "2 buckets"]:
    """The lowest and highest offset of each bucket. An empty bucket's lowest is the greater."""
    offsets = np.arange(-MAX_DISTANCE, MAX_DISTANCE + 1)
    inside = buckets_of(offsets, bidirectional) == np.arange(BUCKETS)[:, None]
    lowest = np.where(inside, offsets, MAX_DISTANCE).min(axis=1)
    return np.stack([lowest, np.where(inside, offsets, -MAX_DISTANCE).max(axis=1)])


def buckets_of(
    offsets: Int[np.ndarray, " offsets"], bidirectional: bool
) -> Int[np.ndarray, " offsets"]:
    """Gives each near offset its own bucket. Far offsets share buckets, on a logarithmic scale."""
    count = BUCKETS // 2 if bidirectional else BUCKETS
    distance = np.abs(offsets) if bidirectional else np.maximum(-offsets, 0)
    exact = count // 2
    growth = np.log2(np.maximum(distance, 1) / exact) / np.log2(MAX_DISTANCE / exact)
    far = np.minimum(exact + (growth * (count - exact)).astype(int), count - 1)
    return np.where(distance < exact, distance, far) + count * (bidirectional & (offsets > 0))
