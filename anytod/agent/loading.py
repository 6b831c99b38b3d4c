"""Chooses the engine for a model that holds conversations."""

from pathlib import Path

from anytod import compilation_cache
from anytod.agent.loop import Model
from anytod.engine.int8 import cache


def live_model(path: Path) -> Model:
    """Each engine is imported only if it is used, since JAX alone takes seconds."""
    if not (conversion := cache.found(path)):
        compilation_cache.enable()
        from anytod.agent.t5_model import T5Model
        from anytod.engine.adapters import find_model

        stored = find_model(path)
        if stored.description().format != "ask":
            return T5Model.live(stored)
        conversion = cache.converted(stored.path)
    from anytod.agent.int8_model import Int8Model

    return Int8Model(conversion)
