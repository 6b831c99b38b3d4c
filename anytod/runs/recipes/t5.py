"""AnyTOD's weights, vocabulary and batches."""

import itertools
import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

import grain

from anytod.agent.t5_model import T5Model
from anytod.data import pipeline
from anytod.data.catalogue import Task
from anytod.data.examples import Example, ExampleMaker
from anytod.data.feed import Batches
from anytod.data.mixtures import AnyTask, Mixture
from anytod.data.source import Source
from anytod.data.text_tasks import TextTask
from anytod.engine import warm_start
from anytod.engine.checkpoints import Checkpoint
from anytod.engine.likelihoods import Likelihoods
from anytod.engine.sharding import Layout
from anytod.engine.trainer import Batch, Trainer, TrainState
from anytod.engine.vocabularies import VOCABULARY_FILE, read_vocabulary, vocabulary_path
from anytod.errors import InputError
from anytod.formats import format_named
from anytod.models import lora
from anytod.models.config import Params
from anytod.models.t5 import param_shapes
from anytod.models.vocabulary import MIN_LEARNT_SIZE, Vocabulary
from anytod.runs.replay import Selection
from anytod.runs.scoring import Models
from anytod.runs.settings import Experiment
from anytod.runs.text_model import TextModel

_log = logging.getLogger(__name__)


class T5Recipe:
    counted = ("decoder_loss_weights", "encoder_segment_ids", "decoder_segment_ids")
    """The features that are not zero at a target, and at a token of either side."""

    def __init__(self, experiment: Experiment, mixture: Mixture, source: Source) -> None:
        self._experiment, self._mixture, self._source = experiment, mixture, source
        self._settings, self._ablation = experiment.training, experiment.ablation.in_training()
        own = (name for task in mixture.dialogue_tasks[:1] for name in task.ablations)
        ablations = self._ablation.plus(own).names
        self.description = replace(experiment.description(mixture.format), ablations=ablations)

    def choose_vocabulary(self, resumed: Checkpoint | None) -> dict[str, bytes]:
        """Returns its files. Comes before all but `check_initial`."""
        self._vocabulary = resumed.vocabulary() if resumed else self._new_vocabulary()
        check_vocabulary(self._mixture, self._vocabulary)
        return {VOCABULARY_FILE: self._vocabulary.model}

    def check_initial(self) -> int:
        """The step at which the initial weights start. Fetches none of them."""
        if not (source := self._settings.initial_checkpoint):
            return 0
        warm_start.check_initial(source, param_shapes(self.description.network))
        return warm_start.initial_step(source)

    def check_examples(self) -> None:
        """That each task gives some, without tokenising a whole corpus."""
        lengths = self.description.lengths
        for task, split, _ in self._mixture.with_split(self._settings.split):
            if isinstance(task, TextTask):
                next(iter(pipeline.TextExamples(task, split, lengths, seed=0)))
                continue
            read = self._source.split(task, split)
            dialogues = map(task.converter(read, self._ablation), read.records)
            if not any(itertools.chain.from_iterable(map(self._maker(task).examples, dialogues))):
                raise InputError(f"no example of {task.name} fits in TASK_FEATURE_LENGTHS")

    def initial_state(self, trainer: Trainer) -> TrainState:
        return warm_start.initial_state(trainer, self._settings.initial_checkpoint)

    def batches(self, first_batch: int, own_rows: Sequence[int]) -> Batches:
        seed = pipeline.seed_from(self._settings.seed_of_data, first_batch)
        return self._batches(self._settings.split, seed, own_rows)

    def held_out_loss(self, params: Params, layout: Layout) -> float | None:
        """The mean over the target tokens of some batches that are not trained on."""
        if not self._held_out:
            return None
        likelihoods = self._likelihoods(layout)
        total = sum(-likelihoods.of_rows(params, batch).sum() for batch in self._held_out)
        return float(total / sum(batch["decoder_loss_weights"].sum() for batch in self._held_out))

    def models(self, params: Params, layout: Layout) -> Models:
        description, decoding = self.description, self._experiment.decoding

        def for_dialogues() -> T5Model:
            weights = lora.folded(params.items(), params)
            return T5Model(description, weights, self._vocabulary, decoding, layout)

        def for_text() -> TextModel:
            return TextModel(description, lora.folded(params.items(), params), decoding, layout)

        return Models(cache(for_dialogues), cache(for_text))

    @cached_property
    def _likelihoods(self) -> Callable[[Layout], Likelihoods]:
        """Kept, so that each evaluation does not compile anew."""
        network, scan = self.description.network, self._experiment.step.scan_layers
        return cache(lambda layout: Likelihoods(network, layout, scan))

    @cached_property
    def _held_out(self) -> list[Batch]:
        """Cut into microbatches, so that they fit wherever a train step does."""
        settings, parts = self._settings, self._experiment.step.microbatches
        if not (settings.loss_batches and self._mixture.with_split(settings.loss_split)):
            return []
        seed, rows = self._experiment.evaluation.seed, range(settings.batch_size)
        batches = self._batches(settings.loss_split, seed, rows)
        return [
            {name: values[part::parts] for name, values in batch.items()}
            for batch in itertools.islice(batches, settings.loss_batches)
            for part in range(parts)
        ]

    def _batches(self, split: str, seed: int, own_rows: Sequence[int]) -> Batches:
        rated = [
            (self._examples(task, own_split, pipeline.seed_from(seed, number)), rate)
            for number, (task, own_split, rate) in enumerate(self._mixture.with_split(split))
        ]
        settings, lengths = self._settings, self.description.lengths
        return pipeline.packed_batches(
            rated, lengths, settings.batch_size, seed, own_rows, settings.pack
        )

    def _examples(self, task: AnyTask, split: str, seed: int) -> grain.IterDataset[Example]:
        if isinstance(task, TextTask):
            return pipeline.TextExamples(task, split, self.description.lengths, seed)
        store = self._source.tokens(task, self._ablation, self._maker(task), split)
        _log.info(
            "%s: %d examples from %d questions; %d lost their oldest turns, "
            "%d were too long to use",
            *(task.name, len(store)),
            *(store.counts[name] for name in ("questions", "truncated", "too_long")),
        )
        return pipeline.stored_examples(store, seed)

    def _maker(self, task: Task) -> ExampleMaker:
        shares = self._settings.selection_share, self._settings.override_share
        return ExampleMaker(task.format, self._vocabulary, *self.description.lengths, *shares)

    def _new_vocabulary(self) -> Vocabulary:
        """The one that is named, else the initial weights', else a task's, else one learnt here."""
        settings, size = self._settings, self._experiment.network.vocab_size
        texts = [task for task in self._mixture.tasks if isinstance(task, TextTask)]
        if settings.vocabulary:
            vocabulary = read_vocabulary(vocabulary_path(settings.vocabulary))
        elif settings.initial_checkpoint:
            vocabulary = warm_start.vocabulary_of(settings.initial_checkpoint)
        elif texts:
            vocabulary = texts[0].vocabulary
        elif size < MIN_LEARNT_SIZE:
            raise InputError(
                f"T5Config.vocab_size must be {MIN_LEARNT_SIZE} or more to spell all text"
            )
        else:
            vocabulary = Vocabulary.learn(self._sample_texts(), size)
        if (
            largest := max(one.size for one in (vocabulary, *(t.vocabulary for t in texts)))
        ) > size:
            raise InputError(
                f"the vocabulary has {largest} pieces, over T5Config.vocab_size={size}"
            )
        return vocabulary

    def _sample_texts(self) -> Iterator[str]:
        task = self._mixture.dialogue_tasks[0]
        form = format_named(task.format).with_default_limit(lambda text: len(text.split()))
        split = self._source.split(task, "train")
        for dialogue in Selection.of(task, split, self._ablation, 300).dialogues:
            for question, answer in form.gold(dialogue):
                yield from (*question.blocks, question.prefix, answer)


def check_vocabulary(mixture: Mixture, vocabulary: Vocabulary) -> None:
    """Dialogues are tokenised for the model, and other tasks come with their tokens."""
    for task in (*mixture.tasks, *mixture.scored):
        if isinstance(task, TextTask) and not vocabulary.agrees_with(task.vocabulary):
            raise InputError(
                f"the vocabulary of the task {task.name} is not the model's; give the task the "
                "model's, or name the one that the weights were trained with in Training.vocabulary"
            )
