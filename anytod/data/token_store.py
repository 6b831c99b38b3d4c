"""Tokenised examples, in files that are mapped into memory."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from jaxtyping import Int

from anytod.data.examples import INPUT_COLUMNS, TARGET_COLUMNS, Example
from anytod.errors import InputError
from anytod.files import new_folder, read_json

_PARTS = {"inputs": len(INPUT_COLUMNS), "targets": len(TARGET_COLUMNS)}


@dataclass(frozen=True)
class _Index:
    lengths: list[tuple[int, int]]
    counts: dict[str, int]


class TokenStore:
    """Reads the examples that `write_store` put in a folder, by index."""

    def __init__(self, folder: Path) -> None:
        index = read_json(folder / "index.json", _Index)
        self.counts = index.counts
        self.lengths: Int[np.ndarray, "examples 2"] = np.array(index.lengths)
        self._ends = self.lengths.cumsum(axis=0)
        try:
            self._parts = [
                np.memmap(folder / name, "<i4", "r", shape=(rows, columns))
                for (name, columns), rows in zip(_PARTS.items(), self._ends[-1], strict=True)
            ]
        except (OSError, ValueError) as error:
            raise InputError(
                f"{folder}: damaged cache; delete this folder to rebuild it"
            ) from error

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, index: int) -> Example:
        spans = zip(self._parts, self._ends[index], self.lengths[index], strict=True)
        return Example(*(part[end - length : end] for part, end, length in spans))


def write_store(folder: Path, examples: Iterable[Example], counts: Mapping[str, int]) -> None:
    """Writes the examples to a new folder. `counts` is read last, as making them fills it in."""
    with new_folder(folder) as scratch:
        lengths = []
        with (scratch / "inputs").open("wb") as inputs, (scratch / "targets").open("wb") as targets:
            for example in examples:
                inputs.write(example.inputs.astype("<i4").tobytes())
                targets.write(example.targets.astype("<i4").tobytes())
                lengths.append((len(example.inputs), len(example.targets)))
        if not lengths:
            raise InputError("no training example fits in TASK_FEATURE_LENGTHS")
        (scratch / "index.json").write_text(
            json.dumps({"lengths": lengths, "counts": dict(counts)})
        )
