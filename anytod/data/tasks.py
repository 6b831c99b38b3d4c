"""A task is a corpus as one model family reads it. A mixture gives several tasks their rates."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from anytod.corpora import Converter, Corpus, Record, Split, Subset
from anytod.data.ablations import Ablation
from anytod.data.text_tasks import TextTask
from anytod.data.variation import varied
from anytod.dialogue import Dialogue
from anytod.dialogue.label_checks import with_unique_ids
from anytod.errors import InputError

_SAME_SPLIT = {"dev": "validation", "validation": "dev"}


@dataclass(frozen=True)
class Task:
    name: str
    corpus: Corpus
    family: str
    format: str | None = None
    """The text format, for a family that reads one."""
    subset: Subset = field(default_factory=Subset)
    reworded: bool = False
    """Each dialogue gets one of the reworded schemas that were read with the split."""
    varied: bool = False
    """Each dialogue is changed at random, and may also keep its original schema."""
    selection_only: bool = False
    """The task teaches selection, and leaves tracking to other tasks."""
    ablations: tuple[str, ...] = ()
    """The ablations that the task always has, whatever the settings say."""

    @property
    def splits(self) -> tuple[str, ...]:
        return self.corpus.splits

    def converter(self, split: Split, ablation: Ablation) -> Converter:
        """A function from a record of the split to its dialogue."""
        ablation = ablation.plus(self.ablations)
        variants = self.corpus.variants(split) if self.reworded else [None]
        if not variants:
            raise InputError(f"{self.name} needs reworded schemas, and the prepared data has none")
        if self.varied:
            variants = [None, *variants]
        options = [ablation.options(name, self.format) for name in variants]
        converters = [self.corpus.converter(split, one) for one in options]

        def convert(record: Record) -> Dialogue:
            chosen = converters[0]
            if self.reworded:
                chosen = random.Random(repr(record)).choice(converters)
            dialogue = ablation.applied_to(chosen(record))
            if self.varied:
                dialogue = varied(dialogue)
            if self.selection_only:
                dialogue = dialogue.changed(lambda one: replace(one, tracked=False))
            if self.subset.is_seen(record):
                return dialogue
            return replace(dialogue, keys=tuple(replace(key, seen=False) for key in dialogue.keys))

        return convert

    def dialogues(self, split: Split, ablation: Ablation) -> list[Dialogue]:
        return with_unique_ids(list(map(self.converter(split, ablation), split.records)))


def tasks_on(corpus: Corpus, family: str, format: str | None = None) -> Iterator[Task]:
    """A task for the corpus and one for each of its subsets, named after the format or family."""
    ending = format or family
    yield Task(f"{corpus.name}_{ending}", corpus, family, format)
    for name, subset in corpus.subsets.items():
        yield Task(f"{corpus.name}_{name}_{ending}", corpus, family, format, subset)


AnyTask = Task | TextTask


class Rated(NamedTuple):
    """A task, with the rate at which a mixture samples it."""

    task: AnyTask
    rate: float


@dataclass(frozen=True)
class Mixture:
    """What a run trains on. A single task is a mixture of one."""

    name: str
    rated: tuple[Rated, ...]
    scored: tuple[AnyTask, ...]
    """The tasks to score: the first of a built-in mixture, and all of a user's, as in T5X."""
    is_users: bool = False

    @property
    def tasks(self) -> list[AnyTask]:
        return [task for task, _ in self.rated]

    @property
    def dialogue_tasks(self) -> list[Task]:
        return [task for task in self.tasks if isinstance(task, Task)]

    @property
    def family(self) -> str:
        return (self.dialogue_tasks or self.tasks or self.scored)[0].family

    @property
    def format(self) -> str | None:
        """The format of the dialogue tasks. Text tasks fit any format, as one block each."""
        return self.dialogue_tasks[0].format if self.dialogue_tasks else None

    def with_split(self, name: str) -> list[tuple[AnyTask, str, float]]:
        """The tasks that have the split, each with its own name for it and its rate."""
        return [(task, split, rate) for task, rate in self.rated if (split := split_of(task, name))]


def split_of(task: AnyTask, name: str) -> str | None:
    """Returns the task's name for a split, or None. `dev` and `validation` stand for each other."""
    return next((split for split in (name, _SAME_SPLIT.get(name)) if split in task.splits), None)
