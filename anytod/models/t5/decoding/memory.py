"""What the decoder attends to: each layer's keys and values of the encoded inputs."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from anytod.models.t5.config import T5Config
from anytod.models.t5.decoding.encoding import UNSEEN, Blocks, Encoded
from anytod.models.t5.decoding.shapes import Tree, compile_for_config, power_of_two, round_up
from anytod.models.t5.network import DecoderLayer

TurnedKeysValues = tuple[Float[Array, "B H K S"], Float[Array, "B H S K"]]
"""Keys and values, with the keys transposed so that XLA need not copy them at each step."""


@dataclass(frozen=True)
class Memory:
    """The keys and values that cross-attention reads, with each input token's block number."""

    blocks: Int[Array, "B S"]
    layers: list[TurnedKeysValues]


@dataclass(frozen=True)
class _KeptMemory:
    tokens: Blocks
    memory: Memory


class Memories:
    """Builds memories. The last single input's is kept for pass 2, and for the next turn."""

    def __init__(self, config: T5Config, params: Tree) -> None:
        self._config = config
        self._layers = [params["decoder"][f"layers_{n}"] for n in range(config.num_decoder_layers)]
        self._last: _KeptMemory | None = None

    def of(self, inputs: Sequence[Encoded]) -> Memory:
        """Builds the memory for these inputs. This may invalidate the previous call's memory."""
        rows = power_of_two(len(inputs))
        length = round_up(max(len(encoded.blocks) for encoded in inputs), 128)
        states = np.zeros((rows, length, self._config.emb_dim), inputs[0].states.dtype)
        blocks = np.full((rows, length), UNSEEN, np.int32)
        for row, encoded in enumerate(inputs):
            states[row, : len(encoded.blocks)] = encoded.states
            blocks[row, : len(encoded.blocks)] = encoded.blocks

        last, self._last = self._last, None
        if last and last.memory.blocks.shape == blocks.shape:
            layers = self._updated(last.tokens, last.memory, inputs[0], states)
        else:
            layers = [_keys_values(self._config, layer, states) for layer in self._layers]
        memory = Memory(jnp.asarray(blocks), layers)
        if rows == 1:
            self._last = _KeptMemory(inputs[0].tokens, memory)
        return memory

    def _updated(
        self, before: Blocks, old: Memory, new: Encoded, states: Float[np.ndarray, "1 S D"]
    ) -> list[TurnedKeysValues]:
        pairs = zip(before, new.tokens, strict=False)
        known = sum(len(block) for block, _ in itertools.takewhile(lambda p: p[0] == p[1], pairs))
        if known == len(new.blocks):
            return old.layers
        width = 64 if len(new.blocks) - known <= 64 else states.shape[1]
        start = min(known, states.shape[1] - width)
        return [
            _overwritten(self._config, layer, states[:, start : start + width], kept, start)
            for layer, kept in zip(self._layers, old.layers, strict=True)
        ]


@compile_for_config
def _keys_values(config: T5Config, params: Tree, encoded: Array) -> Any:
    keys, values = DecoderLayer(config).bind({"params": params}).input_keys_values(encoded)
    return keys.mT, values


@partial(compile_for_config, donate_argnames="old")
def _overwritten(
    config: T5Config, params: Tree, encoded: Array, old: TurnedKeysValues, start: Array
) -> Any:
    keys, values = _keys_values(config, params, encoded)
    write = jax.lax.dynamic_update_slice_in_dim
    return write(old[0], keys, start, axis=3), write(old[1], values, start, axis=2)
