"""Runs the encoder on the blocks that it has not seen yet."""

import itertools
from dataclasses import dataclass
from typing import Any

import cachetools
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from anytod.devices.fetching import fetched
from anytod.models.products import mask_bias
from anytod.models.t5.config import T5Config
from anytod.models.t5.decoding.shapes import Tree, compile_for_config, power_of_two, round_up
from anytod.models.t5.network import EncoderLayer, biases
from anytod.models.t5.network.layers import KeysValues, RmsNorm

Blocks = tuple[tuple[int, ...], ...]

UNSEEN = np.iinfo(np.int32).max
"""The block number of padding. It comes after every real block, so no real token sees it."""

_KEPT_STATES_BYTES, _KEPT_BLOCKS_BYTES = 64 << 20, 128 << 20


@dataclass(frozen=True)
class Encoded:
    """An input's tokens, with the encoder's output and the block number of each token."""

    tokens: Blocks
    states: Float[np.ndarray, "S D"]
    blocks: Int[np.ndarray, " S"]


@dataclass(frozen=True)
class _Block:
    states: Float[np.ndarray, "S D"]
    keys_values: Float[np.ndarray, "layers 2 H S K"]


class Encodings:
    """Encodes and caches inputs. A block never sees later blocks, so shared starts are reused."""

    def __init__(self, config: T5Config, params: Tree) -> None:
        self._config, self._params = config, params
        # Pass 2 reads what pass 1 has just encoded, and needs no keys and values of the encoder.
        self._inputs = cachetools.LRUCache[Blocks, Encoded](
            _KEPT_STATES_BYTES, getsizeof=lambda encoded: encoded.states.nbytes
        )
        self._blocks = cachetools.LRUCache[Blocks, _Block](
            _KEPT_BLOCKS_BYTES, getsizeof=lambda block: block.keys_values.nbytes
        )

    def of(self, blocks: Blocks) -> Encoded:
        encoded = self._inputs.get(blocks) or self._encode(blocks)
        _keep(self._inputs, blocks, encoded)
        return encoded

    def _encode(self, blocks: Blocks) -> Encoded:
        numbers = np.repeat(np.arange(len(blocks), dtype=np.int32), list(map(len, blocks)))
        starts = [blocks[: count + 1] for count in range(len(blocks))]
        done = [self._blocks[key] for key in itertools.takewhile(self._blocks.__contains__, starts)]
        if len(done) < len(blocks):
            states, keys_values = self._run(np.concatenate(blocks[len(done) :]), numbers, done)
            if len(blocks) == 1:  # No later input extends a lone block, so it is not cached.
                return Encoded(blocks, states, numbers)
            ends = np.cumsum(list(map(len, blocks[len(done) :])))
            keys_values = jax.tree.map(fetched, keys_values)
            for start, end in itertools.pairwise((0, *ends)):
                sliced = [[array[0, :, start:end] for array in pair] for pair in keys_values]
                done.append(_Block(states[start:end].copy(), np.array(sliced)))
        # The schema is stored last, so it is dropped last.
        for start_blocks, block in reversed(list(zip(starts, done, strict=True))):
            _keep(self._blocks, start_blocks, block)
        return Encoded(blocks, np.concatenate([block.states for block in done]), numbers)

    def _run(
        self, tokens: Int[np.ndarray, " T"], numbers: Int[np.ndarray, " S"], past: list[_Block]
    ) -> tuple[Float[np.ndarray, "T D"], list[KeysValues]]:
        config, encoder = self._config, self._params["encoder"]
        count, known = len(tokens), len(numbers) - len(tokens)
        width = max(16, power_of_two(count)) if count <= 64 else round_up(count, 64)
        room = round_up(known, 128) if known else 0

        # The keys are the past, its padding, the new tokens and their padding.
        real = np.r_[:known, room : room + count]
        positions, blocks = (
            np.zeros(room + width, np.int32),
            np.full(room + width, UNSEEN, np.int32),
        )
        positions[real], blocks[real] = range(len(numbers)), numbers
        bias = _bias(
            config, encoder["relpos_bias"], positions, blocks, np.arange(room, room + width)
        )

        x = embed(config, self._params["token_embedder"], np.pad(tokens, (0, width - count))[None])
        keys_values = []
        for number in range(config.num_encoder_layers):
            earlier = np.zeros((2, 1, config.num_heads, room, config.head_dim), x.dtype)
            if past:
                parts = [block.keys_values[number] for block in past]
                np.concatenate(parts, axis=2, out=earlier[:, 0, :, :known])
            x, new_keys_values = _layer(config, encoder[f"layers_{number}"], x, earlier, bias)
            keys_values.append(new_keys_values)
        return fetched(_norm(config, encoder["encoder_norm"], x))[0, :count], keys_values


def _keep(cache: cachetools.LRUCache[Blocks, Any], key: Blocks, value: Any) -> None:
    if cache.getsizeof(value) <= cache.maxsize:
        cache[key] = value


@compile_for_config
def embed(config: T5Config, params: Tree, tokens: Int[Array, "B T"]) -> Any:
    return params["embedding"][tokens].astype(config.dtype)


@compile_for_config
def _bias(config: T5Config, params: Tree, positions: Array, blocks: Array, queries: Array) -> Any:
    relative = biases.RelativeBias(config, bidirectional=True).bind({"params": params})
    visible = blocks[queries, None] >= blocks
    return relative((positions - positions[queries, None])[None]) + mask_bias(visible[None])


@compile_for_config
def _layer(
    config: T5Config, params: Tree, x: Array, earlier: Float[Array, "2 B H S K"], bias: Array
) -> Any:
    layer = EncoderLayer(config).bind({"params": params})
    new_keys_values = layer.keys_values(x)
    memory = jax.tree.map(
        lambda *parts: jnp.concatenate(parts, axis=2), tuple(earlier), new_keys_values
    )
    return layer(x, memory, bias), new_keys_values


@compile_for_config
def _norm(config: T5Config, params: Tree, x: Array) -> Any:
    return RmsNorm(config).apply({"params": params}, x)
