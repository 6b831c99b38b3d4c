"""Replaces the shipped adapter with a run's newest checkpoint."""

import sys
from collections.abc import Sequence
from pathlib import Path

from anytod.cli import process
from anytod.engine.adapters import SHIPPED, Adapter
from anytod.engine.checkpoints import Checkpoint
from anytod.errors import InputError


def ship(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    parser.add_argument("model_dir", type=Path)
    parser.add_argument("--base", default="google/flan-t5-small", help="the model that it adapts")
    arguments = parser.parse_args(argv)
    if not (checkpoint := Checkpoint.find(arguments.model_dir)):
        raise InputError(f"{arguments.model_dir}: holds no AnyTOD checkpoint")
    print(Adapter.save(SHIPPED, checkpoint, arguments.base).path)


if __name__ == "__main__":
    sys.exit(process.run("ship_adapter", ship, None))
