"""Keeps compiled programs between runs."""

import os

from anytod.files import cache_folder


def enable() -> None:
    """Turns on JAX's cache, if called before JAX is imported. The user's own variables win."""
    os.environ.setdefault("JAX_COMPILATION_CACHE_DIR", str(cache_folder() / "jax"))
    os.environ.setdefault("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0.02")
