"""Public corpora, as the same schemas, programs and dialogues that a designer's bot has."""

from collections.abc import Mapping

from anytod.corpora.abcd import Abcd
from anytod.corpora.corpus import (
    Converter,
    Corpus,
    FolderCorpus,
    GeneratedCorpus,
    Options,
    Record,
    Split,
    Subset,
)
from anytod.corpora.multiwoz import MultiWoz
from anytod.corpora.sgd import Sgd
from anytod.corpora.star import Star
from anytod.corpora.synthetic import Synthetic

__all__ = [
    "CORPORA",
    "Converter",
    "Corpus",
    "FolderCorpus",
    "GeneratedCorpus",
    "Options",
    "Record",
    "Split",
    "Subset",
    "Synthetic",
]

CORPORA: Mapping[str, FolderCorpus] = {
    corpus.name: corpus for corpus in (Sgd(), Star(), Abcd(), MultiWoz())
}
