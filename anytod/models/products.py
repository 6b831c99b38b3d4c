"""Matrix products with hand-written gradients.

On a CPU, XLA computes `wide.T @ narrow` by copying the wide array. The gradients here transpose
the narrow array instead.
"""

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float


def mask_bias(visible: Bool[Array, "B T S"]) -> Float[Array, "B 1 T S"]:
    """Turns a mask into a bias that makes `attend` ignore the keys that are not visible."""
    return jnp.where(visible, 0.0, -1e10)[:, None]


@jax.custom_vjp
def attend(
    queries: Float[Array, "B H T K"],
    keys: Float[Array, "B H S K"],
    values: Float[Array, "B H S K"],
    bias: Float[Array, "B H T S"],
) -> Float[Array, "B H T K"]:
    mixed, _ = _attend(queries, keys, values, bias)
    return mixed


def _attend(queries: Array, keys: Array, values: Array, bias: Array) -> tuple[Array, tuple]:
    scores = _times(queries, keys.mT).astype(jnp.float32) + bias
    weights = jax.nn.softmax(scores).astype(values.dtype)
    mixed = _times(weights, values)
    return mixed, (queries, keys, values, weights, mixed)


def _attend_gradient(saved: tuple, gradient: Array) -> tuple[Array, ...]:
    queries, keys, values, weights, mixed = saved
    # The softmax's correction is a sum over keys, which equals this far shorter sum over K.
    correction = jnp.sum(mixed * gradient, axis=-1, keepdims=True, dtype=jnp.float32)
    bias_gradient = weights * (_times(gradient, values.mT) - correction)
    scores_gradient = bias_gradient.astype(keys.dtype)
    keys_gradient = _transposed(_times(_transposed(queries), scores_gradient))
    values_gradient = _transposed(_times(_transposed(gradient), weights))
    return _times(scores_gradient, keys), keys_gradient, values_gradient, bias_gradient


@jax.custom_vjp
def project(x: Float[Array, "... I"], matrix: Float[Array, "I O"]) -> Float[Array, "... O"]:
    return _times(x, matrix)


def _project_gradient(saved: tuple, gradient: Array) -> tuple[Array, Array]:
    x, matrix = saved
    inputs, outputs = matrix.shape
    rows, rows_gradient = x.reshape(-1, inputs), gradient.reshape(-1, outputs)
    if inputs <= outputs:
        matrix_gradient = _times(_transposed(rows), rows_gradient)
    else:
        matrix_gradient = _transposed(_times(_transposed(rows_gradient), rows))
    return _times(gradient, matrix.T), matrix_gradient


def project_few(x: Float[Array, "... I"], turned: Float[Array, "O I"]) -> Float[Array, "... O"]:
    """Multiplies a few rows by a matrix that is stored transposed.

    On a CPU, XLA repacks the second factor of every product, so the few rows go second.
    """
    columns = _transposed(x.reshape(-1, x.shape[-1]))
    return jax.lax.optimization_barrier(turned @ columns).T.reshape(*x.shape[:-1], -1)


def _times(a: Array, b: Array) -> Array:
    if jax.default_matmul_precision.value != "bfloat16":
        return a @ b
    # On a CPU, XLA ignores that setting, and has fast bfloat16 products only into float32.
    factors = a.astype(jnp.bfloat16), b.astype(jnp.bfloat16)
    return jnp.matmul(*factors, preferred_element_type=jnp.float32).astype(a.dtype)


def _transposed(x: Array) -> Array:
    """Transposes behind a barrier, or XLA would fold the transposition back into the product."""
    copy: Array = jax.lax.optimization_barrier(x.mT)
    return copy


attend.defvjp(_attend, _attend_gradient)
project.defvjp(lambda x, w: (_times(x, w), (x, w)), _project_gradient)
