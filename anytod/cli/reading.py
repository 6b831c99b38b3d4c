"""The part of a corpus that the flags choose."""

import logging
from argparse import Namespace

from anytod.corpora import CORPORA, Split
from anytod.data.ablations import Ablation
from anytod.data.catalogue import Task

_log = logging.getLogger(__name__)


def chosen_data(arguments: Namespace, form: str) -> tuple[Task, Split, Ablation]:
    corpus, variant = CORPORA[arguments.corpus], arguments.variant
    ablation = Ablation().plus(arguments.ablation)
    ablation.check(corpus, variant, form)
    name = "_".join(filter(None, (corpus.name, arguments.subset))) + (
        f"({variant})" if variant else ""
    )
    task = Task(name, corpus, form, corpus.subset(arguments.subset), reworded=bool(variant))
    variants = [variant] if variant else []
    split = task.subset.split(
        arguments.split, lambda name: corpus.read(arguments.folder, name, variants)
    )
    if task.subset.sources and all(map(task.subset.is_seen, split.records)):
        _log.warning("What %s holds out is in --split test, not %s", arguments.subset, split.name)
    return task, split, ablation
