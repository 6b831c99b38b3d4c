"""Low-rank adaptation (Hu et al., 2021) of every projection in the layers."""

from collections.abc import Iterable, Iterator
from typing import Any

import jax.numpy as jnp

from anytod.devices.network import Params
from anytod.models.t5.config import T5Config

# T5's matrices differ in scale a hundredfold, so each addition is scaled to its own matrix.
_SCALE_PER_STD = 8.0


def is_addition(name: str) -> bool:
    """Whether plain T5 lacks this parameter."""
    return "/lora_" in name or "/age_bias/" in name


def is_trained(config: T5Config, name: str) -> bool:
    return not config.lora_rank or (is_addition(name) and not name.endswith("/lora_scale"))


def with_scales(params: Params) -> Params:
    """Sets the scale of each addition from the matrix that it adapts."""
    return params | {
        f"{module}/lora_scale": _SCALE_PER_STD * jnp.std(params[f"{module}/kernel"])
        for module in _adapted(params)
    }


def folded(weights: Iterable[tuple[str, Any]], additions: Params) -> Iterator[tuple[str, Any]]:
    """Yields the weights with LoRA's additions merged into the matrices that they adapt."""
    for name, array in weights:
        if (module := name.removesuffix("/kernel")) + "/lora_a" in additions:
            down, up, scale = (additions[f"{module}/lora_{part}"] for part in ("a", "b", "scale"))
            yield name, array + (scale * down) @ up
        elif "/lora_" not in name:
            yield name, array


def _adapted(params: Params) -> list[str]:
    return [name.removesuffix("/lora_a") for name in params if name.endswith("/lora_a")]
