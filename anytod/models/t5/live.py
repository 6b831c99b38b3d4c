"""Chooses the engine for a T5 that answers one turn at a time."""

from pathlib import Path

from anytod import compilation_cache
from anytod.formats import TextModel
from anytod.models.t5.int8 import cache


def live_model(path: Path) -> TextModel:
    """Runs the `ask` format in 8 bits, and others in JAX. Each is imported only if needed."""
    if not (conversion := cache.found(path)):
        compilation_cache.enable()
        from anytod.models.t5.jax_model import JaxModel
        from anytod.models.t5.weight_files.adapters import find_weights

        weights = find_weights(path)
        if weights.metadata().format != "ask":
            return JaxModel.live(weights)
        conversion = cache.converted(weights.path)
    from anytod.models.t5.int8.model import Int8Model

    return Int8Model(conversion)
