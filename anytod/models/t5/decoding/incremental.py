"""Runs the decoder a few tokens at a time, with a key-value cache.

A row holds one encoder input and any number of answers to it. Each token says which entries of
the row's cache it sees, so the turns of a dialogue and the hypotheses of a beam share a row and
nothing is ever reordered. Layers are compiled one at a time: they all have the same shape, so a
new input length costs a fraction of a second.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from anytod.models.products import mask_bias
from anytod.models.t5.config import T5Config
from anytod.models.t5.decoding.encoding import embed
from anytod.models.t5.decoding.memory import Memory, TurnedKeysValues
from anytod.models.t5.decoding.scoring import Logits
from anytod.models.t5.decoding.search import Stepped
from anytod.models.t5.decoding.shapes import Tree, compile_for_config, power_of_two, round_up
from anytod.models.t5.network import DecoderLayer, biases
from anytod.models.t5.network.layers import KeysValues, RmsNorm


@dataclass(frozen=True)
class Feed:
    """New tokens for one answer."""

    row: int
    block: int
    """The newest block that the answer sees."""
    earlier: tuple[int, ...]
    """The cache entries of the answer's earlier tokens."""
    tokens: tuple[int, ...]
    guess: tuple[int, ...] = ()
    """The guessed tokens that follow `tokens`. Each of them also gets logits."""


class Session:
    """The decoder's state for a batch of encoded inputs."""

    def __init__(self, config: T5Config, params: Tree, memory: Memory) -> None:
        self._config, self._params = config, params
        decoder = params["decoder"]
        self._layers = [decoder[f"layers_{n}"] for n in range(config.num_decoder_layers)]
        self._input_blocks, self._inputs = memory.blocks, memory.layers

        rows = len(memory.blocks)
        self._rows = list(range(rows))
        self._positions = np.zeros((rows, 0), np.int32)
        empty = jnp.zeros((rows, config.num_heads, 0, config.head_dim), config.dtype)
        self._caches = [(empty, empty)] * len(self._layers)

    def step(self, feeds: Sequence[Feed]) -> list[Stepped]:
        """Runs the decoder on the feeds. Cache entries that no feed names are free to be reused."""
        feeds = self._in_live_rows(feeds)
        rows = len(self._rows)
        counts = np.bincount([f.row for f in feeds], [len(f.tokens + f.guess) for f in feeds], rows)
        taken: list[set[int]] = [set() for _ in range(rows)]
        for feed in feeds:
            taken[feed.row].update(feed.earlier)
        free = [itertools.filterfalse(row.__contains__, itertools.count()) for row in taken]
        capacity = self._reserve(int(max(counts + list(map(len, taken)))))
        widest = int(max(counts))
        shape = (rows, power_of_two(widest) if widest <= 64 else round_up(widest, 64))

        tokens, positions, blocks = np.zeros((3, *shape), np.int32)
        entries = np.full(shape, capacity, np.int32)  # Out of range, so padding is not stored.
        visible = np.zeros((*shape, capacity), bool)
        filled, histories = [0] * rows, []
        scored: list[tuple[int, int]] = []
        for feed in feeds:
            row, history = feed.row, list(feed.earlier)
            for token in feed.tokens + feed.guess:
                place, entry = (row, filled[row]), next(free[row])
                tokens[place], blocks[place], entries[place] = token, feed.block, entry
                positions[place] = self._positions[row, entry] = len(history)
                history.append(entry)
                visible[place][history] = True
                filled[row] += 1
            scored += [(row, filled[row] - 1 - back) for back in range(len(feed.guess), -1, -1)]
            histories.append(tuple(history))
        places = np.array(scored + scored[:1] * (power_of_two(len(scored)) - len(scored))).T

        config, relative = self._config, self._params["decoder"]["relpos_bias"]
        y = embed(config, self._params["token_embedder"], tokens)
        own_bias = _own_bias(config, relative, positions, self._positions.copy(), visible)
        mask, ages = _input_biases(blocks, self._input_blocks)
        for n, layer in enumerate(self._layers):
            y, self._caches[n] = _attend_to_self(
                config, layer, y, self._caches[n], entries, own_bias
            )
            y = _attend_to_input(config, layer, y, self._inputs[n], mask, ages)
        states = _final_states(config, self._params["decoder"]["decoder_norm"], y, places)
        logits = Logits(states, self._params["decoder"]["logits_dense"]["kernel"])
        firsts = itertools.accumulate((len(feed.guess) + 1 for feed in feeds), initial=0)
        return [
            Stepped(logits, first, cached) for first, cached in zip(firsts, histories, strict=False)
        ]

    def _in_live_rows(self, feeds: Sequence[Feed]) -> list[Feed]:
        """Drops the finished rows once they are half of the batch, and renumbers the feeds."""
        live = sorted({feed.row for feed in feeds})
        if (size := power_of_two(len(live))) < len(self._rows):
            kept = live + live[:1] * (size - len(live))
            places = np.array([self._rows.index(row) for row in kept], np.int32)
            self._rows, self._positions = kept, self._positions[places]
            self._input_blocks = _take_rows(self._input_blocks, places)
            self._inputs = [_take_rows(layer, places) for layer in self._inputs]
            self._caches = [_take_rows(layer, places) for layer in self._caches]
        return [replace(feed, row=self._rows.index(feed.row)) for feed in feeds]

    def _reserve(self, entries: int) -> int:
        capacity = max(64, power_of_two(entries))
        if (more := capacity - self._positions.shape[1]) > 0:
            self._positions = np.pad(self._positions, ((0, 0), (0, more)))
            self._caches = jax.tree.map(
                lambda cache: jnp.pad(cache, ((0, 0), (0, 0), (0, more), (0, 0))), self._caches
            )
        return int(self._positions.shape[1])


@compile_for_config
def _own_bias(
    config: T5Config,
    params: Tree,
    positions: Int[Array, "B T"],
    cached_positions: Int[Array, "B C"],
    visible: Bool[Array, "B T C"],
) -> Any:
    relative = biases.RelativeBias(config, bidirectional=False).bind({"params": params})
    offsets = cached_positions[:, None, :] - positions[:, :, None]
    return relative(offsets) + mask_bias(visible)


@jax.jit
def _input_biases(blocks: Int[Array, "B T"], input_blocks: Int[Array, "B S"]) -> Any:
    visible = blocks[:, :, None] >= input_blocks[:, None, :]
    return mask_bias(visible), biases.block_ages(blocks, input_blocks)


@partial(compile_for_config, donate_argnames="cache")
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


@compile_for_config
def _attend_to_input(
    config: T5Config, params: Tree, y: Array, memory: TurnedKeysValues, mask: Array, ages: Array
) -> Any:
    layer = DecoderLayer(config).bind({"params": params})
    return layer.attend_to_input_then_mlp(y, (memory[0].mT, memory[1]), mask, ages)


@compile_for_config
def _final_states(
    config: T5Config, params: Tree, y: Float[Array, "B T D"], places: Int[Array, "2 N"]
) -> Any:
    return RmsNorm(config).apply({"params": params}, y[places[0], places[1]])


@jax.jit
def _take_rows(arrays: Any, rows: Int[Array, " B"]) -> Any:
    return jax.tree.map(lambda array: array[rows], arrays)
