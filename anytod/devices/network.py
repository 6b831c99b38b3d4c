"""What the train step needs of a network."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import jax
from jaxtyping import Array, Float

from anytod.errors import InputError
from anytod.settings import Partitioning, Step

Params = dict[str, Any]
"""Arrays by name. A name is a path with slashes, such as `encoder/layers_0/mlp/wo/kernel`."""


class Network(ABC):
    """A loss over a flat dict of arrays. By default all are trained, with a copy on each device."""

    @abstractmethod
    def init_params(self, key: Array) -> Params:
        """Initialises all the parameters from scratch."""

    @abstractmethod
    def loss(
        self, params: Params, batch: Mapping[str, Array], key: Array, step: Step
    ) -> Float[Array, ""]:
        """The loss, summed over the batch's targets. `key` seeds dropout."""

    def param_shapes(self) -> Params:
        """The shape and type of each parameter. Allocates nothing."""
        shapes: Params = jax.eval_shape(lambda: self.init_params(jax.random.key(0)))
        return shapes

    def starting_params(self, key: Array, pretrained: Params) -> Params:
        """The pretrained parameters, with fresh ones for those that they lack."""
        return self.init_params(key) | pretrained

    def is_trained(self, name: str) -> bool:
        return True

    def param_axes(self) -> Params:
        """The logical axis names of the parameters that can be sharded. See `axes.py`."""
        return {}

    def check_partitioning(self, partitioning: Partitioning, data_shards: int) -> None:
        """Refuses a mesh that the network cannot be split over."""
        if partitioning != Partitioning():
            raise InputError("this model is only data-parallel, and takes no Partitioning settings")
