"""Adafactor with T5X's defaults, AdamW and Muon."""

from dataclasses import dataclass
from typing import Literal

import jax
import jax.numpy as jnp
import optax
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat

from anytod.errors import InputError
from anytod.models.config import Params
from anytod.settings import Settings

# The age bias has to move by whole units, where other weights move by hundredths.
_AGE_BIAS_SPEED = 20.0


@dataclass(frozen=True)
class Optimizer(Settings):
    name: Literal["adafactor", "adamw", "muon"] = "adafactor"
    learning_rate: PositiveFloat = 1e-3
    warmup_steps: NonNegativeInt = 0
    decay_steps: NonNegativeInt | None = None
    """The step at which the rate, falling in a line over the last 40%, reaches 2% of its peak."""
    weight_decay: NonNegativeFloat = 0.0
    max_gradient_norm: PositiveFloat | None = None
    lora_up_speed: PositiveFloat = 1.0
    """Multiplies the rate of LoRA's second matrices, which start at zero."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.weight_decay and self.name == "adafactor":
            raise InputError("Optimizer.weight_decay needs Optimizer.name = 'adamw' or 'muon'")

    def rate(self, step: jax.Array | int) -> jax.Array:
        share = jnp.minimum((step + 1) / (self.warmup_steps + 1), 1.0)
        if self.decay_steps:
            share *= jnp.clip((1 - step / self.decay_steps) / 0.4, 0.02, 1.0)
        return self.learning_rate * share

    def build(self) -> optax.GradientTransformation:
        if self.name == "adafactor":
            rule = optax.adafactor(self.rate)  # Optax's defaults are T5X's.
        elif self.name == "muon":
            # Updates of about AdamW's size, so that a rate means the same for both.
            rule = optax.contrib.muon(
                self.rate,
                beta=0.9,
                weight_decay=self.weight_decay,
                adam_b2=0.99,
                consistent_rms=0.2,
                muon_weight_dimension_numbers=_projections,
            )
        else:
            rule = optax.adamw(self.rate, b2=0.99, weight_decay=self.weight_decay)
        limit = self.max_gradient_norm
        return optax.named_chain(
            ("clip", optax.clip_by_global_norm(limit) if limit else optax.identity()),
            ("rule", rule),
            ("age_bias", optax.stateless(lambda updates, _: self._sped_up(updates))),
        )

    def _sped_up(self, updates: Params) -> Params:
        speeds = {"table": _AGE_BIAS_SPEED, "lora_b": self.lora_up_speed}
        return {
            name: update * speeds.get(name.rpartition("/")[2], 1.0)
            for name, update in updates.items()
        }


def _projections(params: Params) -> dict[str, optax.contrib.MuonDimensionNumbers | None]:
    """What Muon orthogonalises. Tables and scales get Adam."""
    matrices = ("/kernel", "/lora_a", "/lora_b")
    return {
        name: optax.contrib.MuonDimensionNumbers() if name.endswith(matrices) else None
        for name in params
    }
