"""The catalogue's tasks and mixtures, as SeqIO's."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import seqio
import tensorflow as tf

from anytod.corpora import Simulated, Split
from anytod.data import prepared
from anytod.data.catalogue import MIXTURES, TASKS, Task
from anytod.engine.vocabularies import T5_VOCABULARY
from anytod.tasks import datasets  # noqa: F401 (registers the TFDS builders)
from anytod.tasks.metrics import answer_accuracy
from anytod.tasks.preprocessors import INPUT_FEATURES, TARGET_FEATURES, tokenizer
from anytod.tasks.vocabulary import LazyVocabulary


@cache
def t5_vocabulary() -> seqio.Vocabulary:
    """The vocabulary of every registered task."""
    return LazyVocabulary(T5_VOCABULARY)


def register_all() -> None:
    for task in TASKS.values():
        _register(task)
    for name, mixture in MIXTURES.items():
        seqio.MixtureRegistry.add(name, [(task.name, rate) for task, rate in mixture])


def _register(task: Task) -> None:
    corpus = task.corpus
    source, split_named = (
        _simulated(corpus) if isinstance(corpus, Simulated) else _prepared(corpus.name)
    )
    # Examples already end their own blocks and answers, and are never cut.
    text = seqio.Feature(t5_vocabulary(), add_eos=False)
    numbers = seqio.Feature(seqio.PassThroughVocabulary(size=0), add_eos=False)
    features = dict.fromkeys(INPUT_FEATURES + TARGET_FEATURES, numbers)
    seqio.TaskRegistry.add(
        task.name,
        source=source,
        output_features=features | {"inputs": text, "targets": text},
        preprocessors=[tokenizer(task, lambda name: task.converter(split_named(name)))],
        metric_fns=[answer_accuracy] if task.format == "paper" else [],
    )


def _prepared(corpus: str) -> tuple[seqio.DataSource, Callable[[str], Split]]:
    source = seqio.TfdsDataSource(f"{prepared.dataset_name(corpus)}:{prepared.VERSION}")

    def split_named(name: str) -> Split:
        return Split(name, records=[], **source.tfds_dataset.info.metadata["splits"][name])

    return source, split_named


def _simulated(corpus: Simulated) -> tuple[seqio.DataSource, Callable[[str], Split]]:
    def rows(split: str, shuffle_files: bool, seed: Any = None) -> tf.data.Dataset:
        records = list(map(json.dumps, corpus.generate(split).records))
        return tf.data.Dataset.from_tensor_slices(
            {"split": [split] * len(records), "record": records}
        )

    return seqio.FunctionDataSource(rows, splits=corpus.splits), corpus.generate
