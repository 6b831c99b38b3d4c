"""A checkpoint of SAM or of one of its baselines."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from anytod.devices.network import Params
from anytod.files import read_json
from anytod.models.sam.bert_files import PIECES_FILE, read_pieces
from anytod.models.sam.config import SamConfig
from anytod.models.sam.network import SamNetwork
from anytod.models.sam.vocabulary import SamVocabulary
from anytod.weights.checkpoints import Checkpoint

_ACTIONS_FILE = "actions.json"


@dataclass(frozen=True)
class SamMetadata:
    """The settings that a checkpoint stores so that SAM's weights can be used."""

    network: SamConfig
    input_length: int
    """The most tokens that are kept of a conversation."""
    target_length: int
    """The most tokens that are kept of a graph node's text."""
    task: str | None

    @property
    def lengths(self) -> tuple[int, int]:
        return self.input_length, self.target_length


class SamCheckpoint(Checkpoint):
    @classmethod
    def find(cls, path: Path) -> Self | None:
        """Returns None if there is no checkpoint, or if it belongs to another family."""
        found = super().find(path)
        return found if found and found.family() == "sam" else None

    def metadata(self) -> SamMetadata:
        return self.read_metadata(SamMetadata)

    def vocabulary(self) -> SamVocabulary:
        actions = read_json(self.path / _ACTIONS_FILE, list[str])
        return SamVocabulary(read_pieces(self.path / PIECES_FILE), actions)

    def params(self) -> Params:
        return self.read_params(SamNetwork(self.metadata().network).param_shapes())


def vocabulary_files(vocabulary: SamVocabulary) -> dict[str, bytes]:
    return {
        PIECES_FILE: "".join(f"{piece}\n" for piece in vocabulary.pieces).encode(),
        _ACTIONS_FILE: json.dumps(vocabulary.actions).encode(),
    }
