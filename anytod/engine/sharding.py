"""Where arrays live on the (data, model) mesh."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import flax.linen as nn
import jax
import numpy as np
from jax.experimental import mesh_utils
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from pydantic import PositiveInt

from anytod.errors import InputError
from anytod.models.axes import Rules, axis_rules, sharding_of
from anytod.models.config import Params
from anytod.models.networks import Network, param_axes, param_shapes
from anytod.models.sam.config import SamConfig
from anytod.settings import Settings


@dataclass(frozen=True)
class Partitioning(Settings):
    model_parallel: PositiveInt = 1
    """Devices that share each matrix. The others share the batch."""
    shard_embedding_axis: bool = False
    """Also spreads each matrix over the devices that share the batch."""

    @property
    def rules(self) -> Rules:
        return axis_rules(self.shard_embedding_axis)

    def data_parallel(self, config: Network, devices: int) -> int:
        """The size of the data axis. Refuses a mesh that does not divide the network."""
        if isinstance(config, SamConfig) and self != Partitioning():
            raise InputError("SAM is only data-parallel, and takes no Partitioning settings")
        ways = self.model_parallel
        for what, size in (
            ("the number of devices", devices),
            ("num_heads", config.num_heads),
            ("mlp_dim", config.mlp_dim),
            ("vocab_size", config.vocab_size),
        ):
            if size % ways:
                raise InputError(f"Partitioning.model_parallel={ways} must divide {what} ({size})")
        if self.shard_embedding_axis and config.emb_dim % (devices // ways):
            raise InputError(
                f"with Partitioning.shard_embedding_axis, the {devices // ways} data shards "
                f"must divide emb_dim ({config.emb_dim})"
            )
        return devices // ways


class Layout:
    """A model's place on the devices."""

    def __init__(
        self, partitioning: Partitioning, config: Network, devices: Sequence[Any] | None = None
    ) -> None:
        """By default, on those of all the run's processes."""
        devices = devices or jax.devices()
        self.data_parallel = partitioning.data_parallel(config, len(devices))
        shape = (self.data_parallel, partitioning.model_parallel)
        neighbours = mesh_utils.create_device_mesh(shape, devices, allow_split_physical_axes=True)
        self.mesh = Mesh(neighbours, ("data", "model"))
        self._rules = partitioning.rules
        self._axes = param_axes(config)
        self._shapes = param_shapes(config)
        self.batch = NamedSharding(self.mesh, PartitionSpec(None, "data"))
        """For arrays of microbatches, rows and positions."""

    def shardings(self, tree: Any) -> Any:
        """An array filed under a parameter's name, with its shape, is sharded like it."""

        def place(path: tuple[Any, ...], leaf: Any) -> NamedSharding:
            name = getattr(path[-1], "key", "")
            like_parameter = name in self._axes and leaf.shape == self._shapes[name].shape
            axes = self._axes[name] if like_parameter else ()
            return sharding_of(axes, self.mesh, self._rules)

        return jax.tree.map_with_path(place, tree)

    @contextlib.contextmanager
    def active(self) -> Iterator[None]:
        """Makes the model's axis names mean something while a step is traced."""
        with jax.set_mesh(self.mesh), nn.logical_axis_rules(self._rules):
            yield


def placed(weights: Iterable[tuple[str, np.ndarray]], layout: Layout | None) -> Params:
    """With a layout, each process keeps its own shards, and holds one whole array at a time."""
    if layout is None:
        return dict(weights)
    return {
        name: jax.make_array_from_callback(
            array.shape, layout.shardings({name: array})[name], partial(_copied, array)
        )
        for name, array in weights
    }


def _copied(array: np.ndarray, index: Any) -> np.ndarray:
    """A CPU device would keep the whole array alive through a view of it."""
    return np.array(array[index])
