"""Builds a run's first state. A T5X checkpoint brings its step and Adafactor's statistics."""

from typing import Any

import jax
import numpy as np
import optax

from anytod.devices.network import Params
from anytod.errors import InputError
from anytod.models.recipe import Start
from anytod.training.trainer import Trainer, TrainState


def initial_state(trainer: Trainer, start: Start) -> TrainState:
    state = trainer.new_state(start.params)
    state["step"] = _placed_like(state["step"], start.step)
    # Only Adafactor can use the statistics, and only if they cover every trained parameter.
    rows = optax.tree.get(state["optimizer"], "v_row")
    if start.adafactor_statistics and rows and rows.keys() <= start.params.keys():
        statistics = start.adafactor_statistics()
        state["optimizer"] = _inherited(state["optimizer"], statistics, start.step)
    return state


def _inherited(optimizer: Any, statistics: Params, step: int) -> Any:
    def inherit(place: jax.tree_util.KeyPath, fresh: jax.Array) -> jax.Array:
        *_, kind, name = ["", *jax.tree_util.keystr(place, simple=True, separator=" ").split()]
        value = step if name == "count" else statistics.get(f"{name}/{kind}")
        if value is None or np.size(value) != fresh.size:
            raise InputError(
                f"the initial checkpoint lacks Adafactor's {kind} for {name}; "
                "choose another Optimizer.name to take its weights alone"
            )
        return _placed_like(fresh, value)

    return jax.tree.map_with_path(inherit, optimizer)


def _placed_like(array: jax.Array, value: np.ndarray | int) -> jax.Array:
    whole = np.asarray(value, array.dtype).reshape(array.shape)
    return jax.make_array_from_callback(array.shape, array.sharding, whole.__getitem__)
