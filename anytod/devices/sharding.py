"""Where arrays live on the (data, model) mesh."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import flax.linen as nn
import jax
import numpy as np
from jax.experimental import mesh_utils
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from anytod.devices.axes import axis_rules, sharding_of
from anytod.devices.network import Network, Params
from anytod.errors import InputError
from anytod.settings import Partitioning


def data_shards(partitioning: Partitioning, network: Network, devices: int) -> int:
    """The size of the mesh's data axis. Refuses a mesh that does not divide the network."""
    ways = partitioning.model_parallel
    shards, left_over = divmod(devices, ways)
    network.check_partitioning(partitioning, max(shards, 1))
    if left_over:
        raise InputError(
            f"Partitioning.model_parallel={ways} must divide the number of devices ({devices})"
        )
    return shards


class Layout:
    """The device mesh, and how a model's parameters and batches are sharded over it."""

    def __init__(
        self, partitioning: Partitioning, network: Network, devices: Sequence[Any] | None = None
    ) -> None:
        """By default, the mesh spans the devices of all the run's processes."""
        devices = devices or jax.devices()
        self.data_parallel = data_shards(partitioning, network, len(devices))
        shape = (self.data_parallel, partitioning.model_parallel)
        neighbours = mesh_utils.create_device_mesh(shape, devices, allow_split_physical_axes=True)
        self.mesh = Mesh(neighbours, ("data", "model"))
        self._rules = axis_rules(partitioning.shard_embedding_axis)
        self._axes = network.param_axes()
        self._shapes = network.param_shapes()
        self.batch = NamedSharding(self.mesh, PartitionSpec(None, "data"))
        """The sharding of a batch, whose axes are microbatch, row and position."""

    def shardings(self, tree: Any) -> Any:
        """A leaf with a parameter's name and shape gets its sharding. Others are replicated."""

        def place(path: tuple[Any, ...], leaf: Any) -> NamedSharding:
            name = getattr(path[-1], "key", "")
            like_parameter = name in self._axes and leaf.shape == self._shapes[name].shape
            axes = self._axes[name] if like_parameter else ()
            return sharding_of(axes, self.mesh, self._rules)

        return jax.tree.map_with_path(place, tree)

    @contextlib.contextmanager
    def active(self) -> Iterator[None]:
        """Maps the model's logical axis names to the mesh while a step is traced."""
        with jax.set_mesh(self.mesh), nn.logical_axis_rules(self._rules):
            yield


def placed(weights: Iterable[tuple[str, np.ndarray]], layout: Layout | None) -> Params:
    """Shards the weights by the layout, if there is one, holding one whole array at a time."""
    if layout is None:
        return dict(weights)
    return {
        name: jax.make_array_from_callback(
            array.shape, layout.shardings({name: array})[name], partial(_copied, array)
        )
        for name, array in weights
    }


def bytes_on_one_device(shapes: Any) -> int:
    """`shapes` is a tree whose leaves each have a shape, a type and a sharding."""
    return sum(
        leaf.update(shape=leaf.sharding.shard_shape(leaf.shape)).size * leaf.dtype.itemsize
        for leaf in jax.tree.leaves(shapes)
    )


def _copied(array: np.ndarray, index: Any) -> np.ndarray:
    """Copies a shard, since on a CPU device a view would keep the whole array alive."""
    return np.array(array[index])
