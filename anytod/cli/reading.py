"""The part of a corpus that the flags choose."""

from argparse import Namespace

from anytod.corpora import CORPORA, Split
from anytod.data.ablations import Ablation
from anytod.data.catalogue import Task


def chosen_data(arguments: Namespace, form: str) -> tuple[Task, Split, Ablation]:
    corpus, variant = CORPORA[arguments.corpus], arguments.variant
    ablation = Ablation().plus(arguments.ablation)
    ablation.check(corpus, variant)
    name = "_".join(filter(None, (corpus.name, arguments.subset))) + (
        f"({variant})" if variant else ""
    )
    task = Task(name, corpus, form, corpus.subset(arguments.subset), reworded=bool(variant))
    variants = [variant] if variant else []
    split = task.subset.split(
        arguments.split, lambda name: corpus.read(arguments.folder, name, variants)
    )
    return task, split, ablation
