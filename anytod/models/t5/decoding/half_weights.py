"""Weights in float16."""

from typing import Any

import numpy as np


def halved(name: str, array: Any) -> Any:
    """Casts a matrix or an embedding table to float16, and leaves other weights alone."""
    return array.astype(np.float16) if name.endswith(("/kernel", "/embedding")) else array
