"""All that a corpus of your own needs."""

from anytod.corpora import CORPORA, Converter, FolderCorpus, Options, Record, Split, Subset
from anytod.corpora.corpus import Text
from anytod.dialogue import Action, AnswerKey, Dialogue, Exchange, Schema, Sentence, Slot, inform
from anytod.dialogue.built_in import request
from anytod.files import read_json

__all__ = [
    "Action",
    "AnswerKey",
    "Converter",
    "Dialogue",
    "Exchange",
    "FolderCorpus",
    "Options",
    "Record",
    "Schema",
    "Sentence",
    "Slot",
    "Split",
    "Subset",
    "Text",
    "inform",
    "read_json",
    "register_corpus",
    "request",
]


def register_corpus(corpus: FolderCorpus) -> None:
    """Gives a corpus to `anytod data` and `anytod evaluate`, and a task in each format to `t5x`.

    Example:
        register_corpus(Cafe())  # Adds the corpus `cafe`, and tasks such as `cafe_stream`.
    """
    CORPORA.add(corpus.name, corpus)
