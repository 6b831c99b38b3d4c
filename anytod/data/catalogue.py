"""The tasks and mixtures that `MIXTURE_OR_TASK_NAME` can name."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from anytod.corpora import CORPORA, Corpus, Record, Simulated, Split
from anytod.dialogue import Dialogue
from anytod.errors import InputError, find
from anytod.formats import FORMATS


@dataclass(frozen=True)
class Task:
    name: str
    corpus: Corpus
    format: str
    reworded: bool = False
    """Each dialogue gets one of the corpus's reworded schemas."""

    def converter(self, split: Split) -> Callable[[Record], Dialogue]:
        if not self.reworded:
            return self.corpus.converter(split)
        converters = [self.corpus.converter(split, name) for name in self.corpus.variants(split)]
        if not converters:
            raise InputError(f"{self.name} needs reworded schemas, and the prepared data has none")
        return lambda record: random.Random(repr(record)).choice(converters)(record)


Mixture = tuple[tuple[Task, float], ...]
"""Tasks of one format with their rates. Evaluation runs on the first."""

TASKS: Mapping[str, Task] = {
    task.name: task
    for form in FORMATS
    for task in (
        Task(f"simulated_{form}", Simulated(), form),
        Task(f"sgd_{form}", CORPORA["sgd"], form),
        Task(f"sgd_x_{form}", CORPORA["sgd"], form, reworded=True),
    )
}

MIXTURES: Mapping[str, Mixture] = {
    f"sgd_mix_{form}": ((TASKS[f"sgd_{form}"], 2.0), (TASKS[f"sgd_x_{form}"], 1.0))
    for form in FORMATS
}


def mixture_named(name: str) -> Mixture:
    """A task is a mixture of one."""
    return find("task", name, {**{n: ((task, 1.0),) for n, task in TASKS.items()}, **MIXTURES})
