"""Strict matching of stored weights to a network."""

from collections.abc import Iterable, Iterator

import jax
import numpy as np

from anytod.devices.network import Params
from anytod.errors import InputError


def check_shapes(found: Params, expected: Params, source: str) -> None:
    """Refuses any missing, extra or differently shaped array."""
    problems = [
        *(
            f"{name} has shape {found[name].shape} where the network needs {array.shape}"
            for name, array in expected.items()
            if name in found and found[name].shape != array.shape
        ),
        *(f"{name} is missing" for name in expected if name not in found),
        *(f"{name} is not in the network" for name in found if name not in expected),
    ]
    if problems:
        others = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        raise InputError(f"{source} does not fit the configured network: {problems[0]}{others}")


def checked(
    weights: Iterable[tuple[str, np.ndarray]], expected: Params, source: str
) -> Iterator[tuple[str, np.ndarray]]:
    """Checks each weight's shape as it passes. Missing weights are reported at the end."""
    found = {}
    for name, array in weights:
        found[name] = jax.ShapeDtypeStruct(array.shape, array.dtype)
        check_shapes({name: array}, {name: expected[name]} if name in expected else {}, source)
        yield name, array
    check_shapes(found, expected, source)
