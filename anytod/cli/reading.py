"""The data that the flags choose."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass

from anytod.catalogue.own_corpora import own_corpus
from anytod.corpora import CORPORA, FolderCorpus, Split
from anytod.data.ablations import Ablation
from anytod.data.tasks import Task
from anytod.errors import InputError


@dataclass(frozen=True)
class Chosen:
    task: Task
    split: str
    read: Callable[[str], Split]
    """Gives a stored split of the task's corpus."""
    ablation: Ablation


def chosen_corpus(arguments: Namespace) -> FolderCorpus:
    if not arguments.name:
        return CORPORA[arguments.corpus]
    if arguments.corpus != "sgd":
        raise InputError(f"--name is for a folder in SGD's layout: use sgd, not {arguments.corpus}")
    return own_corpus(arguments.name)


def chosen_data(arguments: Namespace, format: str | None) -> Chosen:
    """`format` is the text format that the data will be read in, if any."""
    corpus, variant = chosen_corpus(arguments), arguments.variant
    ablation = Ablation(program=arguments.program).plus(arguments.ablation)
    ablation.check(corpus, variant, format)
    name = "_".join(filter(None, (corpus.name, arguments.subset)))
    if variant:
        name += f"({variant})"
    subset, variants = corpus.subset(arguments.subset), [variant] if variant else []
    return Chosen(
        # Nothing is trained on this task, so it belongs to no family.
        Task(name, corpus, family="", format=format, subset=subset, reworded=bool(variant)),
        arguments.split or subset.scored_split,
        lambda split: corpus.read(arguments.folder, split, variants),
        ablation,
    )
