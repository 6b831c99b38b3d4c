"""Sizes are rounded up, to keep the compiled shapes few."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import jax

Tree = Mapping[str, Any]
"""Parameters nested by module."""

compile_for_config = partial(jax.jit, static_argnums=0)


def round_up(size: int, step: int) -> int:
    """Rounds up to a multiple of `step`, or of a larger step when the size is large."""
    step = max(step, power_of_two(size) // 8)
    return -(-size // step) * step


def power_of_two(size: int) -> int:
    return 1 << (size - 1).bit_length()
