"""Where arrays live: one table from logical axes to the (data, model) mesh."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import flax.linen as nn
import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from pydantic import PositiveInt

from anytod.errors import InputError
from anytod.models.config import T5Config
from anytod.models.t5 import param_axes, param_shapes
from anytod.settings import Settings


@dataclass(frozen=True)
class Partitioning(Settings):
    model_parallel: PositiveInt = 1
    """Devices that share each matrix. The others share the batch."""
    shard_embedding_axis: bool = False
    """Also spreads each matrix over the devices that share the batch."""

    @property
    def rules(self) -> tuple[tuple[str, str | None], ...]:
        return (
            ("batch", "data"),
            *((axis, "model") for axis in ("vocab", "mlp", "heads", "joined_kv")),
            ("embed", "data" if self.shard_embedding_axis else None),
        )


class Layout:
    """A model's place on the devices at hand."""

    def __init__(self, partitioning: Partitioning, config: T5Config) -> None:
        ways = partitioning.model_parallel
        for what, size in (
            ("the number of devices", jax.device_count()),
            ("num_heads", config.num_heads),
            ("mlp_dim", config.mlp_dim),
            ("vocab_size", config.vocab_size),
        ):
            if size % ways:
                raise InputError(f"Partitioning.model_parallel={ways} must divide {what} ({size})")
        self.mesh = Mesh(np.reshape(jax.devices(), (-1, ways)), ("data", "model"))
        self.data_parallel: int = self.mesh.shape["data"]
        if partitioning.shard_embedding_axis and config.emb_dim % self.data_parallel:
            raise InputError(f"{self.data_parallel} data shards must divide emb_dim")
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
            return NamedSharding(
                self.mesh, PartitionSpec(*nn.logical_to_mesh_axes(axes, self._rules) or ())
            )

        return jax.tree.map_with_path(place, tree)

    @contextlib.contextmanager
    def active(self) -> Iterator[None]:
        """Makes the model's axis names mean something while a step is traced."""
        with jax.set_mesh(self.mesh), nn.logical_axis_rules(self._rules):
            yield
