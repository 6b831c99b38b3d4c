"""Equations 5 to 7 of the SAM paper, in logarithms.

Axes: T turn, N token of its context, U node, M token of a node, D embedding.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float

from anytod.models.sam.config import SamConfig

IMPOSSIBLE = -1e9
"""Stands for log(0). It is finite, so that padding gives no NaN in a gradient."""


class Texts(NamedTuple):
    """Texts as BERT encoded them: a vector per token, a vector per text, and a padding mask."""

    words: Float[Array, "*B L D"]
    pooled: Float[Array, "*B D"]
    present: Bool[Array, "*B L"]


def node_attention(config: SamConfig, contexts: Texts, nodes: Texts) -> Float[Array, "T U"]:
    """The logarithm of each node's share of each context's attention."""
    if not config.word_attention:
        scores = contexts.pooled @ nodes.pooled.T
        return jax.nn.log_softmax(jnp.where(nodes.present[:, 0], scores, IMPOSSIBLE))
    scores = jnp.einsum("tnd,umd->tnum", contexts.words, nodes.words)
    by_token = jax.nn.logsumexp(jnp.where(nodes.present, scores, IMPOSSIBLE), axis=-1)
    if config.softmax == "per_token":
        by_token = jax.nn.log_softmax(by_token)
    # Normalising the sum over tokens also takes the mean of the per-token softmaxes.
    by_token = jnp.where(contexts.present[..., None], by_token, IMPOSSIBLE)
    return jax.nn.log_softmax(jax.nn.logsumexp(by_token, axis=1))
