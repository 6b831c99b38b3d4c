"""Brings arrays from the devices to NumPy."""

from typing import Any

import jax
import numpy as np
from jax.experimental import multihost_utils


def fetched(array: Any) -> np.ndarray:
    """Copies an array to NumPy. If it is split over processes, all of them must call this."""
    if isinstance(array, jax.Array) and not (
        array.is_fully_addressable or array.is_fully_replicated
    ):
        array = multihost_utils.process_allgather(array, tiled=True)
    return np.asarray(array)
