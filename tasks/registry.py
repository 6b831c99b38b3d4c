"""The catalogue's tasks and mixtures, as SeqIO's."""

import json
from functools import cache, partial

import seqio
import tensorflow as tf
import tensorflow_datasets as tfds

from anytod.corpora import GeneratedCorpus, Split
from anytod.data import prepared
from anytod.data.ablations import Ablation
from anytod.data.catalogue import MIXTURES, TASKS, Task
from anytod.engine.vocabularies import T5_VOCABULARY
from anytod.files import located
from anytod.formats import FORMATS, format_named
from anytod.tasks import datasets
from anytod.tasks.metrics import answer_accuracy
from anytod.tasks.preprocessors import INPUT_FEATURES, TARGET_FEATURES, tokenizer
from anytod.tasks.vocabulary import LazyVocabulary


@cache
def t5_vocabulary() -> seqio.Vocabulary:
    """The vocabulary of every registered task."""
    return LazyVocabulary(T5_VOCABULARY)


def register_all() -> None:
    for task in TASKS.values():
        if task.format in FORMATS:  # The inputs of SAM are no text-to-text task.
            _register(task)
    for name, mixture in MIXTURES.items():
        seqio.MixtureRegistry.add(name, [(task.name, rate) for task, rate in mixture])


def _register(task: Task) -> None:
    # Examples already end their own blocks and answers, and are never cut.
    text = seqio.Feature(t5_vocabulary(), add_eos=False)
    numbers = seqio.Feature(seqio.PassThroughVocabulary(size=0), add_eos=False)
    # SeqIO's evaluator refuses features that T5X's converter does not know.
    blockwise = format_named(task.format).blockwise
    features = dict.fromkeys(INPUT_FEATURES + TARGET_FEATURES, numbers) if blockwise else {}
    seqio.TaskRegistry.add(
        task.name,
        source=seqio.FunctionDataSource(partial(_rows, task), splits=task.corpus.splits),
        output_features=features | {"inputs": text, "targets": text},
        preprocessors=[
            tokenizer(task, lambda name: task.converter(_split(task, name), Ablation()))
        ],
        metric_fns=[answer_accuracy] if task.format == "paper" else [],
    )


def _split(task: Task, name: str) -> Split:
    """A subset draws on several of TFDS's splits and filters them, which a TFDS source cannot."""
    if isinstance(task.corpus, GeneratedCorpus):
        return task.corpus.generate(name)
    loader = seqio.LazyTfdsLoader(f"{prepared.dataset_name(task.corpus.name)}:{prepared.VERSION}")
    data_dir = located(str(loader.data_dir or tfds.core.constants.get_default_data_dir()))
    return task.subset.split(name, partial(datasets.read_split, data_dir, task.corpus.name))


def _rows(task: Task, split: str, shuffle_files: bool, seed: int | None = None) -> tf.data.Dataset:
    records = list(map(json.dumps, _split(task, split).records))
    rows = tf.data.Dataset.from_tensor_slices({"split": [split] * len(records), "record": records})
    return rows.shuffle(len(records), seed) if shuffle_files else rows
