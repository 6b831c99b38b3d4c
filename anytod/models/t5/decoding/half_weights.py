"""Weights in float16."""

from typing import Any

import numpy as np


def halved(name: str, array: Any) -> Any:
    """A weight as `Decoding.half_weights` holds it."""
    return array.astype(np.float16) if name.endswith(("/kernel", "/embedding")) else array
