"""Brings arrays from the devices to NumPy."""

from typing import Any

import jax
import numpy as np
from jax.experimental import multihost_utils


def fetched(array: Any) -> np.ndarray:
    """If other processes hold parts of it, they must all ask for it too."""
    if isinstance(array, jax.Array) and not (
        array.is_fully_addressable or array.is_fully_replicated
    ):
        array = multihost_utils.process_allgather(array, tiled=True)
    return np.asarray(array)
