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
    """Neither choice changes a parameter's name or a result."""

    rematerialize: bool = False
    scan: bool = False

    def run(self, layers: Sequence[nn.Module], x: Array, *shared: Any) -> Array:
        """Calls each layer's `whole`."""
        if layers[0].is_initializing():
            for layer in layers:
                x = layer.whole(x, *shared)
            return x
        for _, alike in itertools.groupby(layers, lambda layer: layer.config):
            x = self._run_alike(list(alike), x, shared)
        return x

    def _run_alike(self, layers: Sequence[nn.Module], x: Array, shared: tuple[Any, ...]) -> Array:
        unbound = type(layers[0])(layers[0].config, parent=None)

        def step(x: Array, own: tuple[Any, dict[str, Array]]) -> tuple[Array, None]:
            variables, rngs = own
            return unbound.bind(variables, rngs=rngs).whole(x, *shared), None

        owns = [
            (one.variables, {"dropout": one.make_rng("dropout")} if one.has_rng("dropout") else {})
            for one in layers
        ]
        run = jax.checkpoint(step, prevent_cse=not self.scan) if self.rematerialize else step
        if self.scan:
            return jax.lax.scan(run, x, jax.tree.map(lambda *parts: jnp.stack(parts), *owns))[0]
        for own in owns:
            x, _ = run(x, own)
        return x


PLAIN = Stack()
