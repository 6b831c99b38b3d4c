"""The part of a corpus that the flags choose."""

import logging
from argparse import Namespace

from anytod.corpora import CORPORA, Split
from anytod.data.ablations import Ablation
from anytod.data.tasks import Task

_log = logging.getLogger(__name__)


def chosen_data(arguments: Namespace) -> tuple[Task, Split, Ablation]:
    corpus, variant = CORPORA[arguments.corpus], arguments.variant
    ablation = Ablation().plus(arguments.ablation)
    ablation.check(corpus, variant)
    name = "_".join(filter(None, (corpus.name, arguments.subset)))
    if variant:
        name += f"({variant})"
    subset = corpus.subset(arguments.subset)
    # Nothing is trained on this task, so it belongs to no family.
    task = Task(name, corpus, family="", subset=subset, reworded=bool(variant))
    variants = [variant] if variant else []
    split = task.subset.split(
        arguments.split, lambda name: corpus.read(arguments.folder, name, variants)
    )
    if task.subset.sources and all(map(task.subset.is_seen, split.records)):
        _log.warning("What %s holds out is in --split test, not %s", arguments.subset, split.name)
    return task, split, ablation
