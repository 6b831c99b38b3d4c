"""Tells one model's weights from another's, without reading gigabytes."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from anytod.models.fetching import fetched


def sample_of(array: Any) -> bytes:
    """The first row. Rounding hides most of the last bits that vary when LoRA is merged."""
    return fetched(array[0] if array.ndim > 1 else array).astype(np.float16).tobytes()


def fingerprint(samples: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(row for _, row in sorted(samples.items()))).hexdigest()[:8]
