"""What the engine needs of a network, for T5 and for SAM."""

from collections.abc import Mapping

import jax
from jaxtyping import Array, Float

from anytod.models import lora, t5
from anytod.models.config import Params, T5Config
from anytod.models.sam import network as sam
from anytod.models.sam.config import SamConfig
from anytod.models.stacks import Stack

Network = T5Config | SamConfig


def init_params(config: Network, key: Array) -> Params:
    if isinstance(config, SamConfig):
        return sam.init_params(config, key)
    return t5.init_params(config, key)


def param_shapes(config: Network) -> Params:
    """Allocates nothing."""
    shapes: Params = jax.eval_shape(lambda: init_params(config, jax.random.key(0)))
    return shapes


def param_axes(config: Network) -> Params:
    """SAM names none: BERT fits on every device."""
    return {} if isinstance(config, SamConfig) else t5.param_axes(config)


def is_trained(config: Network, name: str) -> bool:
    if isinstance(config, SamConfig):
        return sam.is_trained(config, name)
    return lora.is_trained(config, name)


def loss(
    config: Network,
    params: Params,
    batch: Mapping[str, Array],
    key: Array,
    stack: Stack,
    z_loss: float,
) -> Float[Array, ""]:
    if isinstance(config, SamConfig):
        return sam.loss(config, params, batch, key, stack)
    return t5.loss(config, params, batch, key, stack, z_loss)
