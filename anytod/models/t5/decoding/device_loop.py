"""One compiled program that encodes a batch and decodes it to the end.

The hypotheses of a row stand where its positions would in training: they share the row's input,
and a mask tells each which entries of the row's cache are its own past.

Axes: B row, N hypothesis, S position in the input, T in the answer, C entry of the cache.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from flax.traverse_util import unflatten_dict
from jax.sharding import PartitionSpec
from jaxtyping import Array, Bool, Float, Int

from anytod.devices.axes import axis_rules
from anytod.devices.network import Params
from anytod.models.products import mask_bias
from anytod.models.t5 import openings
from anytod.models.t5.config import T5Config
from anytod.models.t5.decoding import device_search, guiding
from anytod.models.t5.decoding.device_search import Beams, Best
from anytod.models.t5.decoding.memory import TurnedKeysValues
from anytod.models.t5.network import T5, param_axes
from anytod.models.t5.network.layers import KeysValues, constrain

ROWS, EVERYWHERE = PartitionSpec("data"), PartitionSpec()

_CACHE_AXES = ("batch", "heads", None, None)


@dataclass(frozen=True)
class Loop:
    """The decoding loop's static settings. JAX compiles a program per `Loop` and input shape."""

    config: T5Config
    beams: int
    target_length: int
    guided: bool
    """Whether each step asks the host what the constraints allow."""


class Decoded(NamedTuple):
    """Each row's best answer, and its likeliest first tokens."""

    best: Best
    opening_probabilities: Float[Array, "B kept"]
    opening_tokens: Int[Array, "B kept"]


class _State(NamedTuple):
    step: Int[Array, ""]
    beams: Beams
    caches: list[TurnedKeysValues]
    visible: Bool[Array, "B N C"]
    first_logits: Float[Array, "B V"]


@partial(jax.jit, static_argnums=0, out_shardings=EVERYWHERE)
def decode(
    loop: Loop,
    params: Params,
    inputs: Int[Array, "B S"],
    lengths: Int[Array, " B"],
    limits: Int[Array, " B"],
) -> Decoded:
    """Runs under `jax.set_mesh`. Every process gets the answers of all rows."""
    with nn.logical_axis_rules(axis_rules()):
        tree = unflatten_dict(_ready_to_step(loop.config, params), sep="/")
        real = jnp.arange(inputs.shape[1]) < lengths[:, None]
        model = partial(T5(loop.config).bind, {"params": tree})
        encoded = _encoded(model, inputs, real)
        memories = [_turned(layer.input_keys_values(encoded)) for layer in model().decoder.layers]
        mask = mask_bias(real[:, None])

        def step(state: _State) -> _State:
            logits, caches, visible = _logits(model(), state, memories, mask)
            beams = _by_shard(partial(_advance, loop.guided, state.step))(state.beams, logits)
            visible = device_search.of_parents(visible, beams.parents)
            first_logits = jnp.where(state.step == 0, logits[:, 0], state.first_logits)
            return _State(state.step + 1, beams, caches, visible, first_logits)

        end = jax.lax.while_loop(lambda state: state.beams.live.any(), step, _start(loop, limits))
        return Decoded(end.beams.best, *_by_shard(_openings)(end.first_logits))


def is_read_each_step(name: str) -> bool:
    """Whether this parameter is a matrix that every decoding step multiplies by."""
    once = ("encoder_decoder_attention/key/kernel", "encoder_decoder_attention/value/kernel")
    return name.startswith("decoder/") and name.endswith("/kernel") and not name.endswith(once)


def _ready_to_step(config: T5Config, params: Params) -> Params:
    """Casts the weights that the steps read, and gathers them over `data`, once for all steps."""
    axes = param_axes(config)
    return params | {
        name: constrain(array.astype(config.dtype), axes[name])
        for name, array in params.items()
        if is_read_each_step(name) or name == "token_embedder/embedding"
    }


def _encoded(model: Any, inputs: Int[Array, "B S"], real: Bool[Array, "B S"]) -> Array:
    """Encodes one row of each data shard at a time, since a row has S x S scores per head."""
    shards = jax.sharding.get_abstract_mesh().shape["data"]

    def encode(rows: tuple[Array, Array]) -> Array:
        bound, (tokens, segments) = model(), rows
        embedded = constrain(bound.token_embedder(tokens))
        return constrain(bound.encoder(embedded, segments, jnp.zeros_like(tokens)))

    rounds = tuple(
        array.reshape(shards, -1, array.shape[1]).swapaxes(0, 1) for array in (inputs, real)
    )
    return constrain(jax.lax.map(encode, rounds).swapaxes(0, 1).reshape(*inputs.shape, -1))


def _start(loop: Loop, limits: Int[Array, " B"]) -> _State:
    config, rows, entries = loop.config, len(limits), loop.target_length * loop.beams
    empty = jnp.zeros((rows, config.num_heads, entries, config.head_dim), config.dtype)
    return _State(
        jnp.zeros((), jnp.int32),
        device_search.start(limits, loop.beams, loop.target_length),
        [_turned((empty, empty))] * config.num_decoder_layers,
        constrain(jnp.zeros((rows, loop.beams, entries), bool)),
        constrain(jnp.zeros((rows, config.vocab_size)), ("batch", None)),
    )


def _logits(
    model: T5, state: _State, memories: list[TurnedKeysValues], mask: Float[Array, "B 1 1 S"]
) -> tuple[Float[Array, "B N V"], list[TurnedKeysValues], Bool[Array, "B N C"]]:
    """Runs the decoder on the newest tokens. Also returns the updated caches and their mask."""
    decoder, (_, count, capacity) = model.decoder, state.visible.shape
    entries, first = jnp.arange(capacity), state.step * count
    visible = state.visible | (entries == first + jnp.arange(count)[:, None])
    own_bias = decoder.relpos_bias((entries // count - state.step)[None, None])
    own_bias += mask_bias(visible)
    ages = jnp.zeros(mask[:, 0].shape, jnp.int32)

    y, caches = constrain(model.token_embedder(state.beams.newest)), []
    for layer, cache, memory in zip(decoder.layers, state.caches, memories, strict=True):
        keys, values = _turned(layer.own_keys_values(y))
        keys = jax.lax.dynamic_update_slice_in_dim(cache[0], keys, first, axis=3)
        values = jax.lax.dynamic_update_slice_in_dim(cache[1], values, first, axis=2)
        caches.append((keys, values))
        y = layer.attend_to_self(y, (keys.mT, values), own_bias)
        y = layer.attend_to_input_then_mlp(y, (memory[0].mT, memory[1]), mask, ages)
    return decoder.logits_dense(decoder.decoder_norm(y)).astype(jnp.float32), caches, visible


def _turned(memory: KeysValues) -> TurnedKeysValues:
    return constrain(memory[0].mT, _CACHE_AXES), constrain(memory[1], _CACHE_AXES)


def _by_shard(function: Any) -> Any:
    """Runs `function` on each data shard's own rows, with the vocabulary axis whole."""
    return jax.shard_map(function, in_specs=ROWS, out_specs=ROWS, check_vma=False)


def _advance(guided: bool, step: Array, beams: Beams, logits: Float[Array, "B N V"]) -> Beams:
    allowed = guiding.allowed(beams, step, logits.shape[2]) if guided else jnp.array(True)
    return device_search.advance(beams, step, logits, allowed)


def _openings(logits: Float[Array, "B V"]) -> Any:
    return jax.lax.top_k(jax.nn.softmax(logits), openings.KEPT)
