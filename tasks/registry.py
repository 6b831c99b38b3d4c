"""The catalogue's tasks and mixtures, as SeqIO's."""

import json
from functools import cache, partial

import seqio
import tensorflow as tf
import tensorflow_datasets as tfds

from anytod.corpora import Split
from anytod.data import prepared
from anytod.data.ablations import Ablation
from anytod.data.catalogue import MIXTURES, TASKS, Task
from anytod.data.mixtures import split_of
from anytod.data.source import Source
from anytod.engine.vocabularies import T5_VOCABULARY
from anytod.files import located
from anytod.formats import FORMATS, format_named
from anytod.tasks.metrics import answer_accuracy
from anytod.tasks.preprocessors import INPUT_FEATURES, TARGET_FEATURES, tokenizer
from anytod.tasks.vocabulary import LazyVocabulary


@cache
def t5_vocabulary() -> seqio.Vocabulary:
    """The vocabulary of every registered task."""
    return LazyVocabulary(T5_VOCABULARY)


class DialogueTask(seqio.Task):
    """All of it follows from `definition`, which is also what the trainer reads."""

    def __init__(self, definition: Task) -> None:
        self.definition = definition
        # Examples already end their own blocks and answers, and are never cut.
        text = seqio.Feature(t5_vocabulary(), add_eos=False)
        numbers = seqio.Feature(seqio.PassThroughVocabulary(size=0), add_eos=False)
        # SeqIO's evaluator refuses features that T5X's converter does not know.
        blockwise = format_named(definition.format).blockwise
        features = dict.fromkeys(INPUT_FEATURES + TARGET_FEATURES, numbers) if blockwise else {}
        super().__init__(
            definition.name,
            source=seqio.FunctionDataSource(
                partial(_rows, definition), splits=(*definition.splits, "validation")
            ),
            output_features=features | {"inputs": text, "targets": text},
            preprocessors=[
                tokenizer(
                    definition,
                    lambda name: definition.converter(_split(definition, name), Ablation()),
                )
            ],
            metric_fns=[answer_accuracy] if definition.format == "paper" else [],
        )


class _DialogueMixture(seqio.Mixture):
    pass


def register_all() -> None:
    """A name that the user has taken stays theirs."""
    taken = {*seqio.TaskRegistry.names(), *seqio.MixtureRegistry.names()}
    # The inputs of SAM are no text-to-text task.
    tasks = {name: DialogueTask(task) for name, task in TASKS.items() if task.format in FORMATS}
    for name in tasks.keys() - taken:
        seqio.TaskRegistry.add_provider(name, tasks[name])
    for name in MIXTURES.keys() - taken:
        rated = [(tasks[task.name], rate) for task, rate in MIXTURES[name]]
        seqio.MixtureRegistry.add_provider(name, _DialogueMixture(name, rated))


def is_ours(name: str) -> bool:
    return isinstance(seqio.get_mixture_or_task(name), DialogueTask | _DialogueMixture)


def _split(task: Task, name: str) -> Split:
    """A subset draws on several of TFDS's splits and filters them, which a TFDS source cannot."""
    loader = seqio.LazyTfdsLoader(f"{prepared.dataset_name(task.corpus.name)}:{prepared.VERSION}")
    data_dir = located(str(loader.data_dir or tfds.core.constants.get_default_data_dir()))
    return Source(data_dir).split(task, split_of(task, name) or name)


def _rows(task: Task, split: str, shuffle_files: bool, seed: int | None = None) -> tf.data.Dataset:
    records = list(map(json.dumps, _split(task, split).records))
    rows = tf.data.Dataset.from_tensor_slices({"split": [split] * len(records), "record": records})
    return rows.shuffle(len(records), seed) if shuffle_files else rows
