"""Lets a loop on the device ask its host which tokens the constraints allow.

The callback is one function for all batches, so that JAX compiles a shape only once.
"""

import contextlib
import threading
from collections.abc import Iterator, Sequence
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental import io_callback
from jaxtyping import Array, Bool, Int

from anytod.models.t5.decoding.constraints import Constraint
from anytod.models.t5.decoding.device_search import Beams

_WORD_BITS = 32

_places: list[list[Constraint | None]] = []
"""For each row of the batch that is being decoded, where each hypothesis is in its pattern."""
_batch_lock = threading.Lock()
# Rows share the start of a pattern, and llguidance lets only one thread use it at a time.
_matcher_lock = threading.Lock()


@contextlib.contextmanager
def guided_by(constraints: Sequence[Constraint | None]) -> Iterator[None]:
    """Sets each row's constraint. The device's loop must finish before the `with` block ends."""
    with _batch_lock:
        _places[:] = [[constraint] for constraint in constraints]
        try:
            yield
        finally:
            _places.clear()


def allowed(beams: Beams, step: Int[Array, ""], size: int) -> Bool[Array, "B N V"]:
    """Asks the host which tokens one data shard's rows allow. Runs inside `jax.shard_map`."""
    rows, words = len(beams.limits), -(-size // _WORD_BITS)
    first_row = jax.lax.axis_index("data") * rows
    # One device of the shard asks, and tells the others.
    asking = beams.live & (jax.lax.axis_index("model") == 0)
    shape = jax.ShapeDtypeStruct((*asking.shape, words), jnp.uint32)
    arguments = first_row, step, asking.astype(jnp.int32), beams.parents, beams.newest
    packed = jax.lax.psum(io_callback(partial(_masks, words), shape, *arguments), "model")
    bits = packed[..., None] >> jnp.arange(_WORD_BITS, dtype=jnp.uint32) & 1
    return bits.reshape(*asking.shape, -1)[..., :size] > 0


def _masks(words: int, *arguments: Array) -> np.ndarray:
    """Moves each live hypothesis past its newest token, and packs what may follow into bits."""
    first_row, step, asking, parents, newest = map(np.asarray, arguments)
    masks = np.zeros((*asking.shape, words * _WORD_BITS), bool)
    with _matcher_lock:
        for row in np.flatnonzero(asking.any(axis=1)):
            before = _places[first_row + row]
            after = _places[first_row + row] = [None] * asking.shape[1]
            for beam in np.flatnonzero(asking[row]):
                if place := before[parents[row, beam]]:
                    if step:
                        place = place.after(int(newest[row, beam]))
                    after[beam] = place
                    mask = place.allowed()
                    masks[row, beam, : len(mask)] = mask
                else:
                    masks[row, beam] = True
    return np.packbits(masks, axis=-1, bitorder="little").view(np.uint32)
