"""Tells one model's weights from another's, without reading gigabytes."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import jax
import numpy as np

from anytod.devices.fetching import fetched


def sample_of(array: Any) -> bytes:
    """Takes the first row in float16, which hides most of the rounding noise of merging LoRA."""
    return fetched(_first_row(array)).astype(np.float16).tobytes()


def fingerprint(samples: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(row for _, row in sorted(samples.items()))).hexdigest()[:8]


class Samples:
    """Samples weights as they stream past, for a fingerprint, without keeping host arrays alive."""

    def __init__(self) -> None:
        self._taken: dict[str, bytes] = {}
        self._on_devices: dict[str, jax.Array] = {}

    def taken_from(self, weights: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
        for name, array in weights:
            if isinstance(array, jax.Array):
                self._on_devices[name] = array
            else:
                self._taken[name] = sample_of(array)
            yield name, array

    def fingerprint(self) -> str:
        rows = _first_rows(self._on_devices) if self._on_devices else {}
        return fingerprint(self._taken | {name: sample_of(row) for name, row in rows.items()})


def _first_row(array: Any) -> Any:
    return array[0] if array.ndim > 1 else array


@jax.jit
def _first_rows(arrays: dict[str, jax.Array]) -> Any:
    """Takes the first row of every array in a single launch on the devices."""
    return jax.tree.map(_first_row, arrays)
