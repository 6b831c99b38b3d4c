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

CORPORA: Registry[FolderCorpus] = Registry(
    "corpus",
    {
        "sgd": Sgd(),
        "star": Star(),
        "abcd": Abcd(),
        "multiwoz": MultiWoz(),
        "snips": Snips(),
        "clinc": Clinc(),
        "nlupp": NluPlusPlus(),
    },
)
"""The corpora that are read from a folder. To add one, add its folder here and a line above."""
