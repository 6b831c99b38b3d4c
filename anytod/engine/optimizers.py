"""Adafactor with T5X's defaults, and AdamW."""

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
    name: Literal["adafactor", "adamw"] = "adafactor"
    learning_rate: PositiveFloat = 1e-3
    warmup_steps: NonNegativeInt = 0
    decay_steps: NonNegativeInt | None = None
    """The step at which the rate, falling in a line over the last 40%, reaches 2% of its peak."""
    weight_decay: NonNegativeFloat = 0.0
    max_gradient_norm: PositiveFloat | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.weight_decay and self.name != "adamw":
            raise InputError("Optimizer.weight_decay needs Optimizer.name = 'adamw'")

    def rate(self, step: jax.Array | int) -> jax.Array:
        share = jnp.minimum((step + 1) / (self.warmup_steps + 1), 1.0)
        if self.decay_steps:
            share *= jnp.clip((1 - step / self.decay_steps) / 0.4, 0.02, 1.0)
        return self.learning_rate * share

    def build(self) -> optax.GradientTransformation:
        if self.name == "adafactor":
            rule = optax.adafactor(self.rate)  # Optax's defaults are T5X's.
        else:
            rule = optax.adamw(self.rate, b2=0.99, weight_decay=self.weight_decay)
        limit = self.max_gradient_norm
        return optax.named_chain(
            ("clip", optax.clip_by_global_norm(limit) if limit else optax.identity()),
            ("rule", rule),
            ("age_bias", optax.stateless(lambda updates, _: _speed_up_age_bias(updates))),
        )


def _speed_up_age_bias(updates: Params) -> Params:
    return {
        name: update * _AGE_BIAS_SPEED if "age_bias" in name else update
        for name, update in updates.items()
    }
