"""Replaces the shipped adapter of its format with a run's newest checkpoint."""

import sys
from collections.abc import Sequence
from pathlib import Path

from anytod.cli import process
from anytod.engine.adapters import Adapter
from anytod.engine.checkpoints import Checkpoint
from anytod.engine.shipped import FOR_BOTS, FOR_CORPORA
from anytod.errors import InputError


def ship(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    parser.add_argument("model_dir", type=Path)
    arguments = parser.parse_args(argv)
    if not (checkpoint := Checkpoint.find(arguments.model_dir)):
        raise InputError(f"{arguments.model_dir}: holds no AnyTOD checkpoint")
    shipped = Adapter(FOR_BOTS if checkpoint.format() == "ask" else FOR_CORPORA)
    print(Adapter.save(shipped.path, checkpoint, shipped.base()).path)


if __name__ == "__main__":
    sys.exit(process.run("ship_adapter", ship, None))
