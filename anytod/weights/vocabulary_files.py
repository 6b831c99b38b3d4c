"""Reads SentencePiece vocabularies."""

from pathlib import Path

from anytod.errors import InputError
from anytod.files import in_bucket, located
from anytod.weights.hub import model_folder
from anytod.weights.vocabulary import Vocabulary

VOCABULARY_FILE = "spiece.model"

T5_VOCABULARY = "google/flan-t5-small"
"""Every size of T5 1.1 and Flan-T5 has this same vocabulary."""


def load_t5_vocabulary() -> Vocabulary:
    return read_vocabulary(vocabulary_path(T5_VOCABULARY))


def vocabulary_path(source: str) -> Path:
    """Finds the vocabulary, given a SentencePiece file, a model's folder or a hub name."""
    if in_bucket(path := located(source)) or path.is_file():
        return path
    return model_folder(source, VOCABULARY_FILE) / VOCABULARY_FILE


def read_vocabulary(path: Path) -> Vocabulary:
    try:
        return Vocabulary(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except (RuntimeError, ValueError) as error:
        raise InputError(f"{path}: not a SentencePiece model like T5's: {error}") from error
