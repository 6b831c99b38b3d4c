"""Corpora in SGD's layout that a researcher has given a name."""

from pathlib import Path

from anytod.catalogue import known_mixtures, known_tasks
from anytod.corpora import CORPORA
from anytod.corpora.sgd import OwnSgd
from anytod.data import prepared
from anytod.errors import InputError


def own_corpus(name: str) -> OwnSgd:
    """Registers the name on first use, which gives it tasks such as `<name>_stream`."""
    if isinstance(known := CORPORA.get(name), OwnSgd):
        return known
    if any(taken.startswith(f"{name}_") for taken in (*known_tasks(), *known_mixtures())):
        raise InputError(f"{name!r} cannot name a corpus, since tasks begin with {name}_ already")
    CORPORA.add(name, corpus := OwnSgd(name))
    return corpus


def register_prepared(data_dir: Path) -> None:
    for name in prepared.own_names(data_dir):
        if name not in CORPORA:
            CORPORA.add(name, OwnSgd(name))
