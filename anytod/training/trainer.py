"""The train step."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float

from anytod.data.batching import Batch
from anytod.devices.network import Network, Params
from anytod.devices.sharding import Layout
from anytod.settings import Optimizer, Partitioning, Step
from anytod.training.optimizers import build_optimizer


class TrainState(TypedDict):
    step: Array
    batches: Array
    """The number of batches that this run has used. A T5X checkpoint starts `step` higher."""
    params: Params
    optimizer: Any


class Trainer:
    """Builds the training state on the devices, and compiles the step that updates it."""

    def __init__(
        self,
        network: Network,
        optimizer: Optimizer,
        step: Step,
        partitioning: Partitioning,
        seed: int,
        devices: Sequence[Any] | None = None,
    ) -> None:
        self._network, self._settings, self._seed = network, step, seed
        self._optimizer = build_optimizer(optimizer)
        self._precision = "bfloat16" if step.bfloat16_products and has_bfloat16() else None
        self.layout = Layout(partitioning, network, devices)
        shapes = jax.eval_shape(self._new_state, {})
        self._shardings = self.layout.shardings(shapes)
        self.template: TrainState = jax.tree.map(
            lambda leaf, place: jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=place),
            shapes,
            self._shardings,
        )
        """The shape, type and sharding of every array in the state."""
        self._step = jax.jit(self._update, donate_argnums=0, out_shardings=(self._shardings, None))

    def new_state(self, pretrained: Params) -> TrainState:
        """Starts at step zero. Parameters that `pretrained` lacks are initialised."""
        given = jax.device_put(pretrained, self.layout.shardings(pretrained))
        build = jax.jit(self._new_state, donate_argnums=0, out_shardings=self._shardings)
        state: TrainState = build(given)
        return state

    def check_batch_size(self, rows: int) -> None:
        self._settings.check_batch_size(rows, self.layout.data_parallel)

    def own_rows(self, rows: int) -> list[int]:
        """The rows of a batch that this process's devices work on."""
        numbers = np.arange(rows).reshape(self._settings.microbatches, -1)
        shards = self.layout.batch.addressable_devices_indices_map(numbers.shape).values()
        return sorted({int(row) for shard in shards for row in numbers[shard].flat})

    def step(self, state: TrainState, batch: Batch) -> tuple[TrainState, Float[Array, ""]]:
        """Takes one step, and returns the next state and the batch's summed loss.

        `batch` holds only the rows in `own_rows`, and `state` cannot be used afterwards. The loss
        is also NaN if the next state is not finite.
        """
        parts = self._settings.microbatches
        split = {
            name: rows.reshape(parts, len(rows) // parts, *rows.shape[1:])
            for name, rows in batch.items()
        }
        whole = jax.make_array_from_process_local_data(self.layout.batch, split)
        with self._tracing():
            state, loss = self._step(state, whole)
        return state, loss

    def compiled(self, batch: Mapping[str, tuple[int, int]]) -> jax.stages.Compiled:
        """Compiles the step for a batch of these shapes, without allocating any array."""
        parts, place = self._settings.microbatches, self.layout.batch
        split = {
            name: jax.ShapeDtypeStruct((parts, rows // parts, length), jnp.int32, sharding=place)
            for name, (rows, length) in batch.items()
        }
        with self._tracing():
            return self._step.lower(self.template, split).compile()

    def trained(self, params: Params) -> Params:
        return {name: value for name, value in params.items() if self._network.is_trained(name)}

    @contextlib.contextmanager
    def _tracing(self) -> Iterator[None]:
        with self.layout.active(), jax.default_matmul_precision(self._precision):
            yield

    def _new_state(self, pretrained: Params) -> TrainState:
        params = self._network.starting_params(jax.random.key(self._seed), pretrained)
        optimizer = self._optimizer.init(self.trained(params))
        zero = jnp.zeros((), jnp.int32)
        return {"step": zero, "batches": zero, "params": params, "optimizer": optimizer}

    def _update(
        self, state: TrainState, microbatches: Mapping[str, Array]
    ) -> tuple[TrainState, Array]:
        trained = self.trained(state["params"])

        def gradients(batch: Mapping[str, Array], key: Array) -> Any:
            return jax.value_and_grad(
                lambda trained: self._network.loss(
                    state["params"] | trained, batch, key, self._settings
                )
            )(trained)

        def accumulate(totals: Any, inputs: Any) -> tuple[Any, None]:
            return jax.tree.map(jnp.add, totals, gradients(*inputs)), None

        key = jax.random.fold_in(jax.random.key(self._seed), state["step"])
        inputs = microbatches, jax.random.split(key, self._settings.microbatches)
        if self._settings.microbatches == 1:  # A loop would cost a second copy of the gradients.
            loss, grads = gradients(*jax.tree.map(lambda x: x[0], inputs))
        else:
            zeros = jnp.zeros(()), jax.tree.map(jnp.zeros_like, trained)
            (loss, grads), _ = jax.lax.scan(accumulate, zeros, inputs)

        grads = jax.tree.map(lambda grad: grad / self._settings.loss_normalizing_factor, grads)
        updates, optimizer = self._optimizer.update(grads, state["optimizer"], trained)
        params = state["params"] | optax.apply_updates(trained, updates)
        loss = jnp.where(jnp.isfinite(optax.tree.sum(updates)), loss, jnp.nan)
        step, batches = state["step"] + 1, state["batches"] + 1
        return {"step": step, "batches": batches, "params": params, "optimizer": optimizer}, loss


def has_bfloat16() -> bool:
    features = Path("/proc/cpuinfo")
    return jax.default_backend() != "cpu" or (features.exists() and "bf16" in features.read_text())
