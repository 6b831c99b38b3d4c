"""T5's tasks: every corpus in every text format, and the mixtures that train a general model."""

import itertools
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from anytod.corpora import CORPORA, Corpus, Subset, Synthetic, Written
from anytod.data.tasks import Mixture, Rated, Task, tasks_on
from anytod.formats import FORMATS

_SGD_MIX = {"sgd": 2.0, "sgd_x": 1.0}
_GENERAL = {"sgd": 1.0, "sgd_varied": 5.0, "synthetic": 4.0}
_GENERAL_ASK = {
    "written": 33.0,
    "written_hard": 29.0,
    "written_goals": 15.0,
    "sgd_sample": 12.0,
    "synthetic_selection": 4.0,
    "synthetic_sample": 3.0,
    "snips": 2.5,
    "clinc": 1.5,
}


def tasks(corpora: Sequence[Corpus]) -> Iterator[Task]:
    for task in _plain_tasks(corpora):
        yield task
        yield from _ablated(task)


def mixtures(tasks: Mapping[str, Task]) -> Iterator[Mixture]:
    """Each mixture is scored on its first task."""
    for form in FORMATS:
        general = _GENERAL_ASK if form == "ask" else _GENERAL
        for name, rates in (("sgd_mix", _SGD_MIX), ("general", general)):
            rated = tuple(Rated(tasks[f"{task}_{form}"], rate) for task, rate in rates.items())
            yield Mixture(f"{name}_{form}", rated, scored=(rated[0].task,))


def _plain_tasks(corpora: Sequence[Corpus]) -> Iterator[Task]:
    sgd = CORPORA["sgd"]
    for form in FORMATS:
        for corpus in (Synthetic(), *corpora):
            yield from tasks_on(corpus, "t5", form)
        yield Task(f"sgd_x_{form}", sgd, "t5", form, reworded=True)
        yield Task(f"sgd_varied_{form}", sgd, "t5", form, reworded=True, varied=True)
    # A written turn comes with a state in place of its history, and only `ask` shows a state.
    yield from tasks_on(Written(), "t5", "ask")
    yield Task("sgd_sample_ask", sgd, "t5", "ask", _sample(4), reworded=True, varied=True)
    yield Task("synthetic_sample_ask", Synthetic(), "t5", "ask", _sample(40))
    yield Task("synthetic_selection_ask", Synthetic(), "t5", "ask", _sample(8), selection_only=True)


def _sample(one_in: int) -> Subset:
    """Keeps part of the training split, for runs that would never get through all of it."""
    return Subset(
        lambda split, record: split != "train" or zlib.crc32(repr(record).encode()) % one_in == 0
    )


def _ablated(task: Task) -> Iterator[Task]:
    """Ablations get names of their own, since SeqIO has no settings to choose one with."""
    if task.corpus.name in CORPORA:
        possible = ["norec", *(name for name in ("tmpl", "prog") if name in task.corpus.options)]
        for count in range(1, len(possible) + 1):
            for names in itertools.combinations(possible, count):
                yield replace(task, name=".".join((task.name, *names)), ablations=names)
