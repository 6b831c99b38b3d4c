"""Reads trees of arrays that Orbax wrote."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax
import numpy as np
import orbax.checkpoint as ocp

from anytod.errors import InputError, first_line
from anytod.files import resolved


def stored_shapes(folder: Path, part: str) -> Any:
    """Reads one top-level part of the tree, with a shape and a type in place of each array."""
    with explained(folder), ocp.PyTreeCheckpointer() as checkpointer:
        return checkpointer.metadata(resolved(folder)).item_metadata.tree[part]


def read_part(folder: Path, part: str, shardings: Any = None) -> Any:
    """Reads into NumPy. With a tree of shardings, each process reads only its own shards."""
    shapes = stored_shapes(folder, part)
    if shardings is None:
        how = jax.tree.map(lambda _: ocp.RestoreArgs(restore_type=np.ndarray), shapes)
    else:
        how = jax.tree.map(lambda place: ocp.ArrayRestoreArgs(sharding=place), shardings)
    arguments = ocp.args.PyTreeRestore({part: shapes}, {part: how}, partial_restore=True)
    with explained(folder), ocp.PyTreeCheckpointer() as checkpointer:
        return checkpointer.restore(resolved(folder), arguments)[part]


def read_whole(folder: Path, template: Any) -> Any:
    """Reads the whole tree, with the shapes and shardings of the template's arrays."""
    with explained(folder.parent), ocp.StandardCheckpointer() as checkpointer:
        return checkpointer.restore(resolved(folder), template)


@contextlib.contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Orbax and TensorStore raise many kinds, plain Exception too.
        cause = first_line(error.__cause__ or error)
        raise InputError(f"{path}: damaged or incomplete checkpoint: {cause}") from error
