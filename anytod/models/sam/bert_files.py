"""Reads BERT's weights and word pieces in Transformers' layout."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from anytod.errors import InputError
from anytod.files import in_bucket, located
from anytod.models.sam.vocabulary import SPECIAL_PIECES
from anytod.weights.hub import model_folder
from anytod.weights.tensor_files import tensors

PIECES_FILE = "vocab.txt"

_MODULES = {
    "embeddings.word_embeddings": "words",
    "embeddings.position_embeddings": "positions",
    "embeddings.token_type_embeddings": "segments",
    "embeddings.LayerNorm": "embedding_norm",
    "attention.self.query": "query",
    "attention.self.key": "key",
    "attention.self.value": "value",
    "attention.output.dense": "out",
    "attention.output.LayerNorm": "attention_norm",
    "intermediate.dense": "wi",
    "output.dense": "wo",
    "output.LayerNorm": "mlp_norm",
    "pooler.dense": "pooler",
}
# The first releases call a norm's parameters gamma and beta.
_NAME = re.compile(r"(?:bert\.)?(?:encoder\.layer\.(\d+)\.)?(.*)\.(weight|gamma|bias|beta)")
# We need neither the pre-training heads nor the constant table of position ids.
_UNUSED = re.compile(r"cls\..*|.*\.position_ids")


def weights(source: str) -> Iterator[tuple[str, np.ndarray]]:
    """Reads a folder or a hub model under our names. An unknown tensor keeps its own name."""
    for name, tensor in tensors(source):
        if (match := _NAME.fullmatch(name)) and match[2] in _MODULES:
            layer, module, part = match.groups()
            if part in ("bias", "beta"):
                part = "bias"
            elif module.endswith("_embeddings"):
                part = "embedding"
            else:
                part, tensor = "kernel" if tensor.ndim == 2 else "scale", tensor.T
            our_path = filter(None, ("bert", layer and f"layers_{layer}", _MODULES[module], part))
            yield "/".join(our_path), np.ascontiguousarray(tensor, np.float32)
        elif not _UNUSED.fullmatch(name):
            yield name, tensor


def pieces_path(source: str) -> Path:
    """Finds the word pieces, given their file, a model's folder or a hub name."""
    if in_bucket(path := located(source)) or path.is_file():
        return path
    return model_folder(source, PIECES_FILE) / PIECES_FILE


def read_pieces(path: Path) -> list[str]:
    try:
        pieces = path.read_text("utf-8-sig").removesuffix("\n").split("\n")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text, at byte {error.start}") from error
    if pieces[0] != SPECIAL_PIECES[0] or not set(SPECIAL_PIECES) <= set(pieces):
        needed = ", ".join(SPECIAL_PIECES)
        raise InputError(f"{path}: not BERT's word pieces: those hold {needed}, [PAD] first")
    return pieces
