"""Public corpora, as the same schemas, programs and dialogues that a designer's bot has."""

from collections.abc import Mapping

from anytod.corpora.abcd import Abcd
from anytod.corpora.corpus import Converter, Corpus, FolderCorpus, Options, Record, Split, Subset
from anytod.corpora.multiwoz import MultiWoz
from anytod.corpora.sgd import Sgd
from anytod.corpora.simulated import Simulated
from anytod.corpora.star import Star

__all__ = [
    "CORPORA",
    "Converter",
    "Corpus",
    "FolderCorpus",
    "Options",
    "Record",
    "Simulated",
    "Split",
    "Subset",
]

CORPORA: Mapping[str, FolderCorpus] = {
    corpus.name: corpus for corpus in (Sgd(), Star(), Abcd(), MultiWoz())
}
