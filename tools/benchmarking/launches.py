"""Counts the programs that JAX compiles and launches, by patching it: it has no public hook."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from unittest import mock

import jax
from jax._src import pjit
from jax._src.interpreters import pxla


@dataclass
class Counts:
    launches: int = 0
    """The number of calls of compiled programs, including single operations outside `jit`."""
    compiled_shapes: int = 0
    """The number of distinct programs that were launched."""


@contextlib.contextmanager
def counted() -> Iterator[Counts]:
    counts, programs, launch = Counts(), set(), pxla.ExecuteReplicated.__call__

    def counting(program: Any, *arguments: Any) -> Any:
        programs.add(program)
        counts.launches, counts.compiled_shapes = counts.launches + 1, len(programs)
        return launch(program, *arguments)

    # A function that has been called before is otherwise launched from C++, unseen.
    jax.clear_caches()
    with (
        mock.patch.object(pjit, "_get_fastpath_data", return_value=None),
        mock.patch.object(pxla.ExecuteReplicated, "__call__", counting),
    ):
        yield counts
