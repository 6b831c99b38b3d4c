"""Adafactor with T5X's defaults, AdamW and Muon."""

from functools import partial

import jax
import jax.numpy as jnp
import optax

from anytod.devices.network import Params
from anytod.settings import Optimizer

# The age bias has to move by whole units, where other weights move by hundredths.
_AGE_BIAS_SPEED = 20.0


def learning_rate(settings: Optimizer, step: jax.Array | int) -> jax.Array:
    share = jnp.minimum((step + 1) / (settings.warmup_steps + 1), 1.0)
    if settings.decay_steps:
        share *= jnp.clip((1 - step / settings.decay_steps) / 0.4, 0.02, 1.0)
    return settings.learning_rate * share


def build_optimizer(settings: Optimizer) -> optax.GradientTransformation:
    rate = partial(learning_rate, settings)
    if settings.name == "adafactor":
        rule = optax.adafactor(rate)  # Optax's defaults are T5X's.
    elif settings.name == "muon":
        # `consistent_rms` scales updates to about AdamW's size, so one learning rate suits both.
        rule = optax.contrib.muon(
            rate,
            beta=0.9,
            weight_decay=settings.weight_decay,
            adam_b2=0.99,
            consistent_rms=0.2,
            muon_weight_dimension_numbers=_projections,
        )
    else:
        rule = optax.adamw(rate, b2=0.99, weight_decay=settings.weight_decay)
    limit = settings.max_gradient_norm
    # Checkpoints store the state under these names.
    return optax.named_chain(
        ("clip", optax.clip_by_global_norm(limit) if limit else optax.identity()),
        ("rule", rule),
        ("age_bias", optax.stateless(lambda updates, _: _sped_up(settings, updates))),
    )


def _sped_up(settings: Optimizer, updates: Params) -> Params:
    speeds = {"table": _AGE_BIAS_SPEED, "lora_b": settings.lora_up_speed}
    return {
        name: update * speeds.get(name.rpartition("/")[2], 1.0) for name, update in updates.items()
    }


def _projections(params: Params) -> dict[str, optax.contrib.MuonDimensionNumbers | None]:
    """Marks the matrices that Muon orthogonalises. Tables and scales get Adam instead."""
    matrices = ("/kernel", "/lora_a", "/lora_b")
    return {
        name: optax.contrib.MuonDimensionNumbers() if name.endswith(matrices) else None
        for name in params
    }
