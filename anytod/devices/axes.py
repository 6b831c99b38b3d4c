"""The one table from the network's logical axes to the (data, model) mesh."""

import flax.linen as nn
from jax.sharding import Mesh, NamedSharding, PartitionSpec

Rules = tuple[tuple[str, str | None], ...]


def axis_rules(shard_embedding_axis: bool = False) -> Rules:
    return (
        ("batch", "data"),
        *((axis, "model") for axis in ("vocab", "mlp", "heads", "joined_kv")),
        ("embed", "data" if shard_embedding_axis else None),
    )


def sharding_of(axes: tuple[str | None, ...], mesh: Mesh, rules: Rules) -> NamedSharding:
    return NamedSharding(mesh, PartitionSpec(*nn.logical_to_mesh_axes(axes, rules) or ()))
