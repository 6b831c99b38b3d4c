"""A checkpoint of SAM or of one of its baselines."""

import json
from dataclasses import dataclass
from pathlib import Path

from anytod.engine.bert_files import PIECES_FILE, read_pieces
from anytod.engine.checkpoints import DESCRIPTION_FILE, SAM_FORMAT, Checkpoint
from anytod.engine.trees import read_part, stored_shapes
from anytod.engine.weights import check_shapes
from anytod.files import read_json
from anytod.models.config import Params
from anytod.models.networks import param_shapes
from anytod.models.sam.config import SamConfig
from anytod.models.sam.vocabulary import SamVocabulary

_ACTIONS_FILE = "actions.json"


@dataclass(frozen=True)
class SamDescription:
    network: SamConfig
    input_length: int
    target_length: int
    """Of a node."""
    task: str | None
    format: str = SAM_FORMAT
    ablations: tuple[str, ...] = ()


@dataclass(frozen=True)
class SamCheckpoint:
    path: Path

    @classmethod
    def find(cls, path: Path) -> "SamCheckpoint | None":
        found = Checkpoint.find(path)
        return cls(found.path) if found and found.format() == SAM_FORMAT else None

    def step(self) -> int:
        return Checkpoint(self.path).step()

    def description(self) -> SamDescription:
        return read_json(self.path / DESCRIPTION_FILE, SamDescription)

    def vocabulary(self) -> SamVocabulary:
        actions = read_json(self.path / _ACTIONS_FILE, list[str])
        return SamVocabulary(read_pieces(self.path / PIECES_FILE), actions)

    def params(self) -> Params:
        shapes, folder = param_shapes(self.description().network), self.path / "state"
        check_shapes(stored_shapes(folder, "params"), shapes, str(self.path))
        params: Params = read_part(folder, "params")
        return params


def vocabulary_files(vocabulary: SamVocabulary) -> dict[str, bytes]:
    return {
        PIECES_FILE: "".join(f"{piece}\n" for piece in vocabulary.pieces).encode(),
        _ACTIONS_FILE: json.dumps(vocabulary.actions).encode(),
    }
