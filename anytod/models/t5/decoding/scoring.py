"""Logits, computed only where needed, since the output matrix is half of a small decoder."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from anytod.devices.fetching import fetched

_FEW = 256


@dataclass(frozen=True)
class Logits:
    """The logits of one decoding step, computed on demand."""

    states: Float[Array, "N D"]
    head: Float[Array, "D V"]

    def of(self, place: int, tokens: Int[np.ndarray, " A"]) -> Float[np.ndarray, " A"]:
        if len(tokens) > _FEW or len(self.head.devices()) > 1:
            return self.all(place)[tokens]
        state, columns = np.asarray(self.states)[place], np.asarray(self.head)[:, tokens]
        return state.astype(np.float32) @ columns.astype(np.float32)

    def all(self, place: int) -> Float[np.ndarray, " V"]:
        row: np.ndarray = self._all[place]
        return row

    @cached_property
    def _all(self) -> Float[np.ndarray, "N V"]:
        return fetched(_product(self.states, self.head))


@jax.jit
def _product(states: Array, head: Array) -> Any:
    return (states @ head.astype(states.dtype)).astype(jnp.float32)
