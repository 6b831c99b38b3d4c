"""Measures the machine's peak arithmetic speed and memory bandwidth, in float32."""

import timeit
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np

_SIDE, _STREAMED_BYTES = 2048, 512 << 20


def operations_a_second() -> float:
    """Times one large matrix product, in whichever is faster of XLA and NumPy's BLAS."""
    matrix = np.ones((_SIDE, _SIDE), np.float32)
    on_device = jnp.asarray(matrix)
    seconds = min(
        _best_seconds(lambda: matrix @ matrix), _best_seconds(lambda: on_device @ on_device)
    )
    return 2 * _SIDE**3 / seconds


def bytes_a_second() -> float:
    """Measures memory bandwidth by multiplying a vector by a matrix far larger than any cache."""
    vector = np.ones(_SIDE, np.float32)
    matrix = np.ones((_STREAMED_BYTES // vector.nbytes, _SIDE), np.float32)
    return _STREAMED_BYTES / _best_seconds(lambda: matrix @ vector)


def _best_seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(lambda: jax.block_until_ready(work()), number=1, repeat=8))
