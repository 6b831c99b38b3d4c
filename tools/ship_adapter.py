"""Replaces the shipped adapter of its format with a run's newest checkpoint."""

import sys
from collections.abc import Sequence
from pathlib import Path

from anytod.cli import process
from anytod.errors import InputError, find
from anytod.models.t5.shipped import BY_FORMAT
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint


def ship(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    parser.add_argument("model_dir", type=Path)
    arguments = parser.parse_args(argv)
    if not (checkpoint := T5Checkpoint.find(arguments.model_dir)):
        raise InputError(f"{arguments.model_dir}: holds no AnyTOD checkpoint")
    shipped = Adapter(find("shipped format", checkpoint.metadata().format, BY_FORMAT))
    print(Adapter.save(shipped.path, checkpoint, shipped.base()).path)


if __name__ == "__main__":
    sys.exit(process.run("ship_adapter", ship, None))
