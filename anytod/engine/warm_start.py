"""The first state of a run, from weights of any kind that we read."""

from pathlib import Path

import jax
import jax.numpy as jnp
import optax
from flax.traverse_util import flatten_dict

from anytod.engine import huggingface
from anytod.engine.adapters import stored_model_at
from anytod.engine.checkpoints import read_arrays
from anytod.engine.trainer import Trainer, TrainState
from anytod.engine.vocabularies import T5_VOCABULARY, read_vocabulary, vocabulary_path
from anytod.engine.weights import check_shapes
from anytod.files import home_expanded
from anytod.models import lora
from anytod.models.config import Params
from anytod.models.vocabulary import Vocabulary


def initial_state(trainer: Trainer, source: str | None) -> TrainState:
    """Random without a source. Only a T5X checkpoint brings its step and statistics, as in T5X."""
    if source is None:
        return trainer.new_state({})
    path = home_expanded(source)
    if stored := stored_model_at(path):
        params = stored.params()
        if not any("/lora_" in name for name in trainer.template["params"]):
            params = lora.merged(stored.description().network, params)[1]
        return _from_params(trainer, params, source)
    if _is_t5x(path):
        return _from_t5x(trainer, path)
    return _from_params(trainer, huggingface.load_params(source), source)


def vocabulary_of(source: str) -> Vocabulary:
    """The vocabulary that goes with the weights. T5X keeps none, so it gets T5's."""
    path = home_expanded(source)
    if stored := stored_model_at(path):
        return stored.vocabulary()
    return read_vocabulary(vocabulary_path(T5_VOCABULARY if _is_t5x(path) else source))


def _is_t5x(path: Path) -> bool:
    return (path / "state").is_dir()


def _from_params(trainer: Trainer, params: Params, source: str) -> TrainState:
    needed = {
        name: shape
        for name, shape in trainer.template["params"].items()
        if name in params or not lora.is_addition(name)
    }
    check_shapes(params, needed, source)
    return trainer.new_state(params)


def _from_t5x(trainer: Trainer, path: Path) -> TrainState:
    stored = read_arrays(path / "state", "target", "state")
    state = _from_params(trainer, flatten_dict(stored["target"], sep="/"), str(path))
    step = int(stored["state"]["step"])
    state["step"] = jnp.int32(step)
    statistics = flatten_dict(stored["state"]["param_states"], sep="/")

    def inherit(place: jax.tree_util.KeyPath, fresh: jax.Array) -> jax.Array:
        *_, kind, name = ["", *jax.tree_util.keystr(place, simple=True, separator=" ").split()]
        value = step if name == "count" else statistics[f"{name}/{kind}"]
        return jnp.asarray(value, fresh.dtype).reshape(fresh.shape)

    # The statistics are Adafactor's, and cover plain T5 alone.
    adafactor = optax.tree.get(state["optimizer"], "v_row")
    if adafactor is not None and not any(map(lora.is_addition, adafactor)):
        state["optimizer"] = jax.tree.map_with_path(inherit, state["optimizer"])
    return trainer.place(state)
