"""Products with hand-written gradients.

On a CPU, XLA computes `wide.T @ narrow` by copying the wide array. These transpose the narrow one.
"""

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float


@jax.custom_vjp
def attend(
    queries: Float[Array, "B H T K"],
    keys: Float[Array, "B H S K"],
    values: Float[Array, "B H S K"],
    bias: Float[Array, "B H T S"],
) -> Float[Array, "B H T K"]:
    return _attend(queries, keys, values, bias)[0]


def _attend(queries: Array, keys: Array, values: Array, bias: Array) -> tuple[Array, tuple]:
    weights = jax.nn.softmax((queries @ keys.mT).astype(jnp.float32) + bias).astype(values.dtype)
    mixed = weights @ values
    return mixed, (queries, keys, values, weights, mixed)


def _attend_gradient(saved: tuple, gradient: Array) -> tuple[Array, ...]:
    queries, keys, values, weights, mixed = saved
    # The softmax's correction is a sum over keys, which equals this far shorter one.
    correction = jnp.sum(mixed * gradient, axis=-1, keepdims=True, dtype=jnp.float32)
    of_bias = weights * (gradient @ values.mT - correction)
    of_scores = of_bias.astype(keys.dtype)
    of_keys = _transposed(_transposed(queries) @ of_scores)
    return of_scores @ keys, of_keys, _transposed(_transposed(gradient) @ weights), of_bias


@jax.custom_vjp
def widen(x: Float[Array, "... R"], up: Float[Array, "R O"]) -> Float[Array, "... O"]:
    return x @ up


def _widen_gradient(saved: tuple, gradient: Array) -> tuple[Array, Array]:
    x, up = saved
    by_rank = _transposed(x.reshape(-1, len(up)))
    return gradient @ up.T, by_rank @ gradient.reshape(-1, up.shape[1])


def _transposed(x: Array) -> Array:
    """XLA would otherwise fold the transposition back into the product."""
    copy: Array = jax.lax.optimization_barrier(x.mT)
    return copy


attend.defvjp(_attend, _attend_gradient)
widen.defvjp(lambda x, up: (x @ up, (x, up)), _widen_gradient)
