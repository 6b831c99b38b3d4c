"""How likely a model finds the targets of a batch."""

from collections.abc import Mapping
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import NamedSharding, PartitionSpec
from jaxtyping import Array, Float

from anytod.devices.network import Params
from anytod.devices.sharding import Layout
from anytod.models.stacks import Stack
from anytod.models.t5 import network as t5
from anytod.models.t5.config import T5Config


class Likelihoods:
    """Computes the log-probabilities of a batch's targets, on the layout's devices."""

    def __init__(self, config: T5Config, layout: Layout, scan_layers: bool) -> None:
        self._layout = layout
        self._rows = NamedSharding(layout.mesh, PartitionSpec("data"))
        everywhere = NamedSharding(layout.mesh, PartitionSpec())
        compute = partial(_row_log_probabilities, config, Stack(scan=scan_layers))
        self._row_log_probabilities = jax.jit(compute, out_shardings=everywhere)

    def of_rows(self, params: Params, batch: Mapping[str, np.ndarray]) -> Float[np.ndarray, " B"]:
        """Returns the log-probability of each row's targets.

        Every process passes the whole batch, whose rows must divide evenly over the data shards.
        """
        placed = {
            name: jax.make_array_from_callback(rows.shape, self._rows, rows.__getitem__)
            for name, rows in batch.items()
        }
        with self._layout.active():
            return np.asarray(self._row_log_probabilities(params, placed))


def _row_log_probabilities(
    config: T5Config, stack: Stack, params: Params, batch: Mapping[str, Array]
) -> Float[Array, " B"]:
    scores = jax.nn.log_softmax(t5.logits(config, params, batch, stack=stack))
    right = jnp.take_along_axis(scores, batch["decoder_target_tokens"][..., None], -1)[..., 0]
    return jnp.sum(right * batch["decoder_loss_weights"], axis=1)
