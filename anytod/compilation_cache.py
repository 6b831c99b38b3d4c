"""Keeps compiled programs between runs."""

import os

from anytod.files import home_expanded


def enable() -> None:
    """Takes effect only before JAX is imported. The user's own variables win."""
    folder = home_expanded(os.environ.get("XDG_CACHE_HOME", "~/.cache")) / "anytod" / "jax"
    os.environ.setdefault("JAX_COMPILATION_CACHE_DIR", str(folder))
    os.environ.setdefault("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0.02")
