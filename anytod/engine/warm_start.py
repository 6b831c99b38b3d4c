"""The first state of a run, from weights of any kind that we read."""

from collections.abc import Collection

import jax
import numpy as np
import optax

from anytod.engine import huggingface
from anytod.engine.adapters import stored_model_at
from anytod.engine.sharding import placed
from anytod.engine.t5x_checkpoints import T5xCheckpoint
from anytod.engine.trainer import Trainer, TrainState
from anytod.engine.vocabularies import T5_VOCABULARY, read_vocabulary, vocabulary_path
from anytod.engine.weights import check_shapes, checked
from anytod.errors import InputError
from anytod.files import located
from anytod.models import lora
from anytod.models.config import Params
from anytod.models.t5 import param_shapes
from anytod.models.vocabulary import Vocabulary


def initial_state(trainer: Trainer, source: str | None) -> TrainState:
    """Random without a source. Only a T5X checkpoint brings its step and statistics, as in T5X."""
    if source is None:
        return trainer.new_state({})
    path = located(source)
    if stored := stored_model_at(path):
        shapes = param_shapes(stored.description().network)
        if merges := not any("/lora_" in name for name in trainer.template["params"]):
            shapes = {name: shape for name, shape in shapes.items() if "/lora_" not in name}
        check_shapes(shapes, _needed(trainer, shapes), source)
        read = stored.merged_weights if merges else stored.params
        return trainer.new_state(dict(read(trainer.layout)))
    if theirs := T5xCheckpoint.find(path):
        return _from_t5x(trainer, theirs)
    weights = checked(huggingface.weights(source), _needed(trainer), source)
    return trainer.new_state(placed(weights, trainer.layout))


def vocabulary_of(source: str) -> Vocabulary:
    """The vocabulary that goes with the weights. T5X keeps none, so it gets T5's."""
    path = located(source)
    if stored := stored_model_at(path):
        return stored.vocabulary()
    return read_vocabulary(vocabulary_path(T5_VOCABULARY if T5xCheckpoint.find(path) else source))


def _needed(trainer: Trainer, offered: Collection[str] = ()) -> Params:
    """What plain T5 lacks may be new."""
    return {
        name: shape
        for name, shape in trainer.template["params"].items()
        if name in offered or not lora.is_addition(name)
    }


def _from_t5x(trainer: Trainer, checkpoint: T5xCheckpoint) -> TrainState:
    state = trainer.new_state(checkpoint.params(_needed(trainer), trainer.layout))
    step = checkpoint.step()
    state["step"] = _like(state["step"], step)
    # The statistics are Adafactor's, and cover plain T5 alone.
    adafactor = optax.tree.get(state["optimizer"], "v_row")
    if adafactor is None or any(map(lora.is_addition, adafactor)):
        return state
    statistics = checkpoint.statistics()

    def inherit(place: jax.tree_util.KeyPath, fresh: jax.Array) -> jax.Array:
        *_, kind, name = ["", *jax.tree_util.keystr(place, simple=True, separator=" ").split()]
        value = step if name == "count" else statistics.get(f"{name}/{kind}")
        if value is None or np.size(value) != fresh.size:
            raise InputError(
                f"{checkpoint.path} lacks Adafactor's {kind} for {name}; "
                "choose another Optimizer.name to take its weights alone"
            )
        return _like(fresh, value)

    state["optimizer"] = jax.tree.map_with_path(inherit, state["optimizer"])
    return state


def _like(array: jax.Array, value: np.ndarray | int) -> jax.Array:
    whole = np.asarray(value, array.dtype).reshape(array.shape)
    return jax.make_array_from_callback(array.shape, array.sharding, whole.__getitem__)
