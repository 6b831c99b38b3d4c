"""Strict matching of stored weights to a network."""

from anytod.errors import InputError
from anytod.models.config import Params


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
        raise InputError(f"{source} does not fit T5Config: {problems[0]}{others}")
