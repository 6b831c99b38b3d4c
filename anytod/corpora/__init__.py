"""Public corpora, as the same schemas, programs and dialogues that a designer's bot has."""

from collections.abc import Mapping

from anytod.corpora.corpus import Corpus, FolderCorpus, Record, Split
from anytod.corpora.sgd import Sgd
from anytod.corpora.simulated import Simulated
from anytod.errors import find

__all__ = ["CORPORA", "Corpus", "FolderCorpus", "Record", "Simulated", "Split", "corpus_named"]

CORPORA: Mapping[str, FolderCorpus] = {"sgd": Sgd()}


def corpus_named(name: str) -> FolderCorpus:
    return find("corpus", name, CORPORA)
