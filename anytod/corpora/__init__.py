"""Public corpora, as the same schemas, programs and dialogues that a designer's bot has."""

from anytod.corpora.abcd import Abcd
from anytod.corpora.clinc import Clinc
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
from anytod.corpora.nlupp import NluPlusPlus
from anytod.corpora.sgd import Sgd
from anytod.corpora.snips import Snips
from anytod.corpora.star import Star
from anytod.corpora.synthetic import Synthetic
from anytod.corpora.written import Written
from anytod.registry import Registry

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
    "Written",
]

# To add a corpus, add its folder beside this file, import its class and list it here.
_BUILT_IN = (
    Sgd(),
    Star(),
    Abcd(),
    MultiWoz(),
    Snips(),
    Clinc(),
    NluPlusPlus(),
)

CORPORA: Registry[FolderCorpus] = Registry("corpus", {corpus.name: corpus for corpus in _BUILT_IN})
"""The corpora that are read from a folder."""
