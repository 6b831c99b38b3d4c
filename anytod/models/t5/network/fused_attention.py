"""Attention as one kernel of an accelerator, which never stores the scores."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from anytod.models import products

_TILE = 128

_platform = ContextVar[str | None]("platform", default=None)


@contextlib.contextmanager
def kernels_of(platform: str | None) -> Iterator[None]:
    """Makes `attend` use this platform's kernels in the block, which must trace under a mesh."""
    token = _platform.set(platform)
    try:
        yield
    finally:
        _platform.reset(token)


def attend(
    queries: Float[Array, "B H T K"],
    keys: Float[Array, "B H S K"],
    values: Float[Array, "B H S K"],
    bias: Float[Array, "B H T S"],
) -> Float[Array, "B H T K"]:
    """Uses a fused kernel if one takes these shapes and types, and plain products otherwise."""
    lengths, width = bias.shape[2:], queries.shape[3]
    suits_cudnn = not (any(length % 2 for length in lengths) or width % 8) and width <= 128
    if _platform.get() == "gpu" and queries.dtype == jnp.bfloat16 and suits_cudnn:
        queries, keys, values = (array.swapaxes(1, 2) for array in (queries, keys, values))
        return jax.nn.dot_product_attention(
            queries, keys, values, bias.astype(queries.dtype), scale=1.0, implementation="cudnn"
        ).swapaxes(1, 2)
    if _platform.get() == "tpu" and not any(length % _TILE for length in lengths):
        # Pallas is slow to import. Its newer splash kernel will not do, since it takes no bias.
        from jax.experimental.pallas.ops.tpu.flash_attention import flash_attention

        shards = nn.logical_to_mesh_axes(("batch", "heads"))
        kernel = jax.shard_map(flash_attention, in_specs=shards, out_specs=shards, check_vma=False)
        mixed: Array = kernel(queries, keys, values, bias)
        return mixed
    return products.attend(queries, keys, values, bias)
