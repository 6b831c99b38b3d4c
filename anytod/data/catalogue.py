"""The tasks and mixtures that `MIXTURE_OR_TASK_NAME` can name."""

import itertools
import random
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from anytod.bots.simulated import Simulated
from anytod.corpora import CORPORA, Converter, Corpus, Record, Split, Subset, Synthetic, Written
from anytod.corpora.star.walks import StarWalks
from anytod.data.ablations import Ablation
from anytod.data.variation import varied
from anytod.dialogue import Dialogue
from anytod.engine.checkpoints import SAM_FORMAT
from anytod.errors import InputError
from anytod.formats import FORMATS


@dataclass(frozen=True)
class Task:
    name: str
    corpus: Corpus
    format: str
    subset: Subset
    reworded: bool = False
    """Each dialogue gets one of the reworded schemas that were read with the split."""
    varied: bool = False
    """Each dialogue is changed at random, and may also keep its original schema."""
    ablations: tuple[str, ...] = ()
    """Those that it has whatever the settings."""

    @property
    def splits(self) -> tuple[str, ...]:
        return self.corpus.splits

    def converter(self, split: Split, ablation: Ablation) -> Converter:
        ablation = ablation.plus(self.ablations)
        variants = self.corpus.variants(split) if self.reworded else [None]
        if not variants:
            raise InputError(f"{self.name} needs reworded schemas, and the prepared data has none")
        if self.varied:
            variants = [None, *variants]
        converters = [self.corpus.converter(split, ablation.options(name)) for name in variants]

        def convert(record: Record) -> Dialogue:
            chosen = (
                random.Random(repr(record)).choice(converters) if self.reworded else converters[0]
            )
            dialogue = ablation.applied_to(chosen(record))
            if self.varied:
                dialogue = varied(dialogue)
            if self.subset.is_seen(record):
                return dialogue
            return replace(dialogue, keys=tuple(replace(key, seen=False) for key in dialogue.keys))

        return convert


def _tasks() -> Iterator[Task]:
    for form in FORMATS:
        for corpus in (Simulated(), Synthetic(), *CORPORA.values()):
            yield from _tasks_of(corpus, form)
        yield Task(f"sgd_x_{form}", CORPORA["sgd"], form, Subset(), reworded=True)
        yield Task(f"sgd_varied_{form}", CORPORA["sgd"], form, Subset(), reworded=True, varied=True)
    # A written turn comes with a state in place of its history, and only `ask` shows a state.
    yield from _tasks_of(Written(), "ask")
    yield Task("sgd_sample_ask", CORPORA["sgd"], "ask", _sample(4), reworded=True, varied=True)
    yield Task("synthetic_sample_ask", Synthetic(), "ask", _sample(40))
    for corpus in (CORPORA["star"], StarWalks()):
        yield from _tasks_of(corpus, SAM_FORMAT)


def _sample(one_in: int) -> Subset:
    """Part of the training split, for runs that would never get through all of it."""
    return Subset(
        lambda split, record: split != "train" or zlib.crc32(repr(record).encode()) % one_in == 0
    )


def _tasks_of(corpus: Corpus, form: str) -> Iterator[Task]:
    yield Task(f"{corpus.name}_{form}", corpus, form, Subset())
    for name, subset in corpus.subsets.items():
        yield Task(f"{corpus.name}_{name}_{form}", corpus, form, subset)


def _ablated(task: Task) -> Iterator[Task]:
    """Under names of their own, since SeqIO has no settings to choose an ablation with."""
    if task.format in FORMATS and task.corpus in CORPORA.values():
        possible = ["norec", *(name for name in ("tmpl", "prog") if name in task.corpus.options)]
        for count in range(1, len(possible) + 1):
            for names in itertools.combinations(possible, count):
                yield replace(task, name=".".join((task.name, *names)), ablations=names)


TASKS: Mapping[str, Task] = {one.name: one for task in _tasks() for one in (task, *_ablated(task))}

_SGD_MIX = {"sgd": 2.0, "sgd_x": 1.0}
_GENERAL = {"sgd": 1.0, "sgd_varied": 5.0, "synthetic": 4.0}
_RATES = {
    **{("sgd_mix", form): _SGD_MIX for form in FORMATS},
    ("general", "paper"): _GENERAL,
    ("general", "stream"): _GENERAL,
    ("general", "ask"): {
        "written": 72.0,
        "sgd_sample": 17.0,
        "synthetic_sample": 6.0,
        "snips": 2.5,
        "clinc": 2.5,
    },
}

MIXTURES: Mapping[str, tuple[tuple[Task, float], ...]] = {
    f"{name}_{form}": tuple((TASKS[f"{task}_{form}"], rate) for task, rate in rates.items())
    for (name, form), rates in _RATES.items()
}
