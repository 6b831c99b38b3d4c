"""What a user may set about decoding."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import PositiveInt

from anytod.models.config import T5Config
from anytod.settings import Settings

_SMALL_WIDTH = 512


@dataclass(frozen=True)
class Decoding(Settings):
    beams: PositiveInt = 1
    constrained: bool = True
    batch_size: PositiveInt = 4
    """Encoder inputs decoded together. In `stream`, one input serves many turns.

    Where rows are split over the data shards, it is rounded up to a multiple of their number.
    """
    half_weights: bool | None = None
    """Holds the matrices in float16, which halves their memory. Arithmetic stays as configured.

    Widening them again slows each step, so by default only the search on the host does it, and
    only for models above small's width.
    """
    guess: bool = True
    """On the host, greedy decoding checks several guessed tokens a step."""

    def halves(self, config: T5Config, on_host: bool) -> bool:
        """What `half_weights` comes to."""
        by_default = on_host and config.emb_dim > _SMALL_WIDTH
        return by_default if self.half_weights is None else self.half_weights


def halved(name: str, array: Any) -> Any:
    """A weight as `Decoding.half_weights` holds it."""
    return array.astype(np.float16) if name.endswith(("/kernel", "/embedding")) else array
