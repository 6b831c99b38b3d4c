"""Runs layers one after another, trading time for memory where asked."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array


@dataclass(frozen=True)
class Stack:
    """Runs a list of layers. Neither option changes a parameter's name or a result."""

    rematerialize: bool = False
    scan: bool = False

    def run(self, layers: Sequence[nn.Module], x: Array, *shared: Any) -> Array:
        """Passes `x` through each layer's `whole` method, along with the `shared` arguments."""
        if layers[0].is_initializing():
            for layer in layers:
                x = layer.whole(x, *shared)
            return x
        for _, alike in itertools.groupby(layers, lambda layer: layer.config):
            x = self._run_alike(list(alike), x, shared)
        return x

    def _run_alike(self, layers: Sequence[nn.Module], x: Array, shared: tuple[Any, ...]) -> Array:
        unbound = type(layers[0])(layers[0].config, parent=None)

        def step(x: Array, layer_state: tuple[Any, dict[str, Array]]) -> tuple[Array, None]:
            variables, rngs = layer_state
            return unbound.bind(variables, rngs=rngs).whole(x, *shared), None

        layer_states = [
            (
                layer.variables,
                {"dropout": layer.make_rng("dropout")} if layer.has_rng("dropout") else {},
            )
            for layer in layers
        ]
        run = jax.checkpoint(step, prevent_cse=not self.scan) if self.rematerialize else step
        if self.scan:
            stacked = jax.tree.map(lambda *parts: jnp.stack(parts), *layer_states)
            x, _ = jax.lax.scan(run, x, stacked)
            return x
        for layer_state in layer_states:
            x, _ = run(x, layer_state)
        return x


PLAIN = Stack()
