"""Runs T5 a few tokens at a time, with a key-value cache.

A row holds one encoder input and any number of answers to it. Its cache only grows, and each
token says which entries it sees, so the turns of a dialogue and the hypotheses of a beam share
a row and nothing is ever reordered. Layers are compiled one at a time: they all have the same
shape, so a new input length costs a fraction of a second.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from anytod.models import biases
from anytod.models.config import T5Config
from anytod.models.layers import KeysValues, RmsNorm
from anytod.models.t5 import Decoder, DecoderLayer, Encoder, EncoderLayer

Tree = Mapping[str, Any]
"""Parameters nested by module."""

_compile = partial(jax.jit, static_argnums=0)


@dataclass(frozen=True)
class Encoded:
    states: Float[np.ndarray, "S D"]
    blocks: Int[np.ndarray, " S"]


@dataclass(frozen=True)
class Feed:
    """New tokens for one answer."""

    row: int
    block: int
    """The newest block that the answer sees."""
    earlier: tuple[int, ...]
    """The cache entries of the answer's earlier tokens."""
    tokens: tuple[int, ...]


def encode(config: T5Config, params: Tree, blocks: Sequence[Sequence[int]]) -> Encoded:
    length = sum(map(len, blocks))
    tokens, segments, block_ids = np.zeros((3, 1, _round_up(length, 64)), np.int32)
    tokens[0, :length] = np.concatenate(blocks)
    segments[0, :length] = 1
    block_ids[0, :length] = np.repeat(range(len(blocks)), list(map(len, blocks)))

    encoder = params["encoder"]
    x = _embed(config, params["token_embedder"], tokens)
    bias = _encoder_bias(config, {"relpos_bias": encoder["relpos_bias"]}, segments, block_ids)
    for number in range(config.num_encoder_layers):
        x = _encoder_layer(config, encoder[f"layers_{number}"], x, bias)
    states = np.asarray(_norm(config, encoder["encoder_norm"], x))
    return Encoded(states[0, :length], block_ids[0, :length])


class Session:
    """The decoder's state for a batch of encoded inputs."""

    def __init__(self, config: T5Config, params: Tree, inputs: Sequence[Encoded]) -> None:
        self._config, self._params = config, params
        decoder = params["decoder"]
        self._layers = [decoder[f"layers_{n}"] for n in range(config.num_decoder_layers)]
        self._head = {name: decoder[name] for name in ("decoder_norm", "logits_dense")}

        rows = _power_of_two(len(inputs))
        length = _round_up(max(len(encoded.blocks) for encoded in inputs), 128)
        states = np.zeros((rows, length, config.emb_dim), inputs[0].states.dtype)
        # Padding is a block from the far future, which no answer sees.
        blocks = np.full((rows, length), np.iinfo(np.int32).max, np.int32)
        for row, encoded in enumerate(inputs):
            states[row, : len(encoded.blocks)] = encoded.states
            blocks[row, : len(encoded.blocks)] = encoded.blocks
        self._input_blocks = jnp.asarray(blocks)
        self._inputs = [_input_keys_values(config, layer, states) for layer in self._layers]

        self._used = [0] * rows
        self._positions = np.zeros((rows, 0), np.int32)
        empty = jnp.zeros((rows, config.num_heads, 0, config.head_dim), config.dtype)
        self._caches = [(empty, empty)] * len(self._layers)

    def step(
        self, feeds: Sequence[Feed]
    ) -> tuple[Float[np.ndarray, "feeds V"], list[tuple[int, ...]]]:
        """For each feed: the next token's logits, and the cache entries of all its tokens."""
        rows = len(self._used)
        counts = np.bincount([f.row for f in feeds], [len(f.tokens) for f in feeds], rows)
        capacity = self._reserve(int(max(counts + self._used)))
        shape = (rows, _power_of_two(int(max(counts))))

        tokens, positions, blocks = np.zeros((3, *shape), np.int32)
        entries = np.full(shape, capacity, np.int32)  # Out of range, so padding is not stored.
        visible = np.zeros((*shape, capacity), bool)
        last = np.zeros((2, _power_of_two(len(feeds))), np.int32)
        filled, histories = [0] * rows, []
        for number, feed in enumerate(feeds):
            row, history = feed.row, list(feed.earlier)
            for token in feed.tokens:
                place, entry = (row, filled[row]), self._used[row]
                tokens[place], blocks[place], entries[place] = token, feed.block, entry
                positions[place] = self._positions[row, entry] = len(history)
                history.append(entry)
                visible[place][history] = True
                filled[row] += 1
                self._used[row] += 1
            last[:, number] = row, filled[row] - 1
            histories.append(tuple(history))

        config, relative = self._config, self._params["decoder"]["relpos_bias"]
        y = _embed(config, self._params["token_embedder"], tokens)
        own_bias = _own_bias(config, relative, positions, self._positions.copy(), visible)
        mask, ages = _input_biases(blocks, self._input_blocks)
        for n, layer in enumerate(self._layers):
            y, self._caches[n] = _attend_to_self(
                config, layer, y, self._caches[n], entries, own_bias
            )
            y = _attend_to_input(config, layer, y, self._inputs[n], mask, ages)
        logits = _logits(config, self._head, _pick(y, last))
        return np.asarray(logits)[0, : len(feeds)], histories

    def _reserve(self, entries: int) -> int:
        capacity = max(64, _power_of_two(entries))
        if (more := capacity - self._positions.shape[1]) > 0:
            self._positions = np.pad(self._positions, ((0, 0), (0, more)))
            self._caches = jax.tree.map(
                lambda cache: jnp.pad(cache, ((0, 0), (0, 0), (0, more), (0, 0))), self._caches
            )
        return int(self._positions.shape[1])


def _round_up(size: int, step: int) -> int:
    """Coarser for long inputs, to keep the compiled shapes few."""
    step = max(step, _power_of_two(size) // 8)
    return -(-size // step) * step


def _power_of_two(size: int) -> int:
    return 1 << (size - 1).bit_length()


@_compile
def _embed(config: T5Config, params: Tree, tokens: Int[Array, "B T"]) -> Any:
    return params["embedding"][tokens].astype(config.dtype)


@_compile
def _encoder_bias(config: T5Config, params: Tree, segments: Array, blocks: Array) -> Any:
    return Encoder(config).apply({"params": params}, segments, blocks, method="bias")


@_compile
def _encoder_layer(config: T5Config, params: Tree, x: Array, bias: Array) -> Any:
    return EncoderLayer(config).apply({"params": params}, x, bias)


@_compile
def _norm(config: T5Config, params: Tree, x: Array) -> Any:
    return RmsNorm(config).apply({"params": params}, x)


@_compile
def _input_keys_values(config: T5Config, params: Tree, encoded: Array) -> Any:
    return DecoderLayer(config).bind({"params": params}).input_keys_values(encoded)


@_compile
def _own_bias(
    config: T5Config,
    params: Tree,
    positions: Int[Array, "B T"],
    cached_positions: Int[Array, "B C"],
    visible: Bool[Array, "B T C"],
) -> Any:
    relative = biases.RelativeBias(config, bidirectional=False).bind({"params": params})
    offsets = cached_positions[:, None, :] - positions[:, :, None]
    return relative(offsets) + biases.mask_bias(visible)


@jax.jit
def _input_biases(blocks: Int[Array, "B T"], input_blocks: Int[Array, "B S"]) -> Any:
    visible = blocks[:, :, None] >= input_blocks[:, None, :]
    return biases.mask_bias(visible), biases.block_ages(blocks, input_blocks)


@partial(_compile, donate_argnames="cache")
def _attend_to_self(
    config: T5Config,
    params: Tree,
    y: Float[Array, "B T D"],
    cache: KeysValues,
    entries: Int[Array, "B T"],
    bias: Float[Array, "B H T C"],
) -> Any:
    def store(old: Float[Array, "B H C K"], new: Float[Array, "B H T K"]) -> Array:
        rows, heads = jnp.arange(old.shape[0]), jnp.arange(old.shape[1])
        index = rows[:, None, None], heads[None, :, None], entries[:, None, :]
        return old.at[index].set(new, mode="drop")

    layer = DecoderLayer(config).bind({"params": params})
    cache = jax.tree.map(store, cache, layer.own_keys_values(y))
    return layer.attend_to_self(y, cache, bias), cache


@_compile
def _attend_to_input(
    config: T5Config, params: Tree, y: Array, memory: KeysValues, mask: Array, ages: Array
) -> Any:
    layer = DecoderLayer(config).bind({"params": params})
    return layer.attend_to_input_then_mlp(y, memory, mask, ages)


@jax.jit
def _pick(y: Float[Array, "B T D"], places: Int[Array, "2 N"]) -> Any:
    return y[places[0], places[1]][None]


@_compile
def _logits(config: T5Config, params: Tree, y: Float[Array, "1 N D"]) -> Any:
    return Decoder(config).bind({"params": params}).logits(y)
