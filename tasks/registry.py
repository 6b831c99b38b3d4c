"""Registers the catalogue's tasks and mixtures with SeqIO."""

import json
from collections.abc import Mapping
from functools import cache, partial

import seqio
import tensorflow as tf
import tensorflow_datasets as tfds

from anytod.catalogue import known_mixtures, known_tasks
from anytod.corpora import CORPORA, Split
from anytod.data import prepared
from anytod.data.ablations import Ablation
from anytod.data.source import Source
from anytod.data.tasks import Mixture, Task, split_of
from anytod.data.tfds_datasets import builder_of
from anytod.files import located
from anytod.formats import Format, format_named
from anytod.tasks.metrics import answer_accuracy
from anytod.tasks.preprocessors import INPUT_FEATURES, TARGET_FEATURES, tokenizer
from anytod.tasks.vocabulary import LazyVocabulary
from anytod.weights.vocabulary_files import T5_VOCABULARY


@cache
def t5_vocabulary() -> seqio.Vocabulary:
    """The vocabulary of every registered task."""
    return LazyVocabulary(T5_VOCABULARY)


class DialogueTask(seqio.Task):
    """A SeqIO task built from one of ours. Our trainer reads `definition` directly."""

    def __init__(self, definition: Task, form: type[Format]) -> None:
        self.definition = definition
        # Examples already end their own blocks and answers, and are never cut.
        text = seqio.Feature(t5_vocabulary(), add_eos=False)
        numbers = seqio.Feature(seqio.PassThroughVocabulary(size=0), add_eos=False)
        # SeqIO's evaluator refuses features that T5X's converter does not know.
        features = (
            dict.fromkeys(INPUT_FEATURES + TARGET_FEATURES, numbers) if form.blockwise else {}
        )
        super().__init__(
            definition.name,
            source=seqio.FunctionDataSource(
                partial(_rows, definition), splits=(*definition.splits, "validation")
            ),
            output_features=features | {"inputs": text, "targets": text},
            preprocessors=[
                tokenizer(
                    form,
                    lambda name: definition.converter(_split(definition, name), Ablation()),
                )
            ],
            metric_fns=[answer_accuracy] if definition.format == "paper" else [],
        )


class DialogueMixture(seqio.Mixture):
    """A SeqIO mixture built from one of ours. Our trainer reads `definition` directly."""

    def __init__(self, definition: Mixture, tasks: Mapping[str, DialogueTask]) -> None:
        self.definition = definition
        rated = [(tasks[task.name], rate) for task, rate in definition.rated]
        super().__init__(definition.name, rated)


def register_all() -> None:
    """Registers the tasks that are text to text. A name that the user has taken stays theirs."""
    for corpus in CORPORA:
        builder_of(corpus)
    taken = {*seqio.TaskRegistry.names(), *seqio.MixtureRegistry.names()}
    tasks = {
        name: DialogueTask(task, format_named(task.format))
        for name, task in known_tasks().items()
        if task.format
    }
    for name in tasks.keys() - taken:
        seqio.TaskRegistry.add_provider(name, tasks[name])
    for name, mixture in known_mixtures().items():
        if mixture.format and name not in taken:
            seqio.MixtureRegistry.add_provider(name, DialogueMixture(mixture, tasks))


def _split(task: Task, name: str) -> Split:
    """Reads a task's split. SeqIO's TFDS source cannot join and filter splits, as subsets need."""
    loader = seqio.LazyTfdsLoader(f"{prepared.dataset_name(task.corpus.name)}:{prepared.VERSION}")
    data_dir = located(str(loader.data_dir or tfds.core.constants.get_default_data_dir()))
    return Source(data_dir).split(task, split_of(task, name) or name)


def _rows(task: Task, split: str, shuffle_files: bool, seed: int | None = None) -> tf.data.Dataset:
    records = list(map(json.dumps, _split(task, split).records))
    rows = tf.data.Dataset.from_tensor_slices({"split": [split] * len(records), "record": records})
    return rows.shuffle(len(records), seed) if shuffle_files else rows
