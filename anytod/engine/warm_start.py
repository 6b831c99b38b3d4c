"""The first state of a run, from weights of any kind that we read."""

from collections.abc import Collection

import jax
import numpy as np
import optax

from anytod.engine import huggingface
from anytod.engine.adapters import Adapter, StoredModel, stored_model_at
from anytod.engine.sharding import placed
from anytod.engine.t5x_checkpoints import T5xCheckpoint
from anytod.engine.trainer import Trainer, TrainState
from anytod.engine.trees import stored_shapes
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
    path, network = located(source), trainer.template["params"]
    if stored := stored_model_at(path):
        _check_fit(stored, network, source)
        read = stored.params if _has_lora(network) else stored.merged_weights
        return trainer.new_state(dict(read(trainer.layout)))
    if theirs := T5xCheckpoint.find(path):
        return _from_t5x(trainer, theirs)
    weights = checked(huggingface.weights(source), _needed(network), source)
    return trainer.new_state(placed(weights, trainer.layout))


def check_initial(source: str, needed: Params) -> None:
    """Refuses a source that cannot start a network of these shapes. Reads only metadata."""
    path = located(source)
    if stored := stored_model_at(path):
        _check_fit(stored, needed, source)
        if isinstance(stored, Adapter):
            stored.check()
        else:
            described = param_shapes(stored.description().network)
            check_shapes(stored_shapes(stored.path / "state", "params"), described, source)
    elif theirs := T5xCheckpoint.find(path):
        check_shapes(theirs.shapes(), _needed(needed), source)
    else:
        check_shapes(huggingface.shapes(source), _needed(needed), source)


def initial_step(source: str) -> int:
    """The step that `initial_state` starts at."""
    path = located(source)
    theirs = None if stored_model_at(path) else T5xCheckpoint.find(path)
    return theirs.step() if theirs else 0


def vocabulary_of(source: str) -> Vocabulary:
    """The vocabulary that goes with the weights. T5X keeps none, so it gets T5's."""
    path = located(source)
    if stored := stored_model_at(path):
        return stored.vocabulary()
    return read_vocabulary(vocabulary_path(T5_VOCABULARY if T5xCheckpoint.find(path) else source))


def _has_lora(network: Params) -> bool:
    return any("/lora_" in name for name in network)


def _check_fit(stored: StoredModel, network: Params, source: str) -> None:
    """For a network without LoRA, the stored additions are merged."""
    shapes = param_shapes(stored.description().network)
    if not _has_lora(network):
        shapes = {name: shape for name, shape in shapes.items() if "/lora_" not in name}
    check_shapes(shapes, _needed(network, shapes), source)


def _needed(network: Params, offered: Collection[str] = ()) -> Params:
    """What plain T5 lacks may be new."""
    return {
        name: shape
        for name, shape in network.items()
        if name in offered or not lora.is_addition(name)
    }


def _from_t5x(trainer: Trainer, checkpoint: T5xCheckpoint) -> TrainState:
    needed = _needed(trainer.template["params"])
    state = trainer.new_state(checkpoint.params(needed, trainer.layout))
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
