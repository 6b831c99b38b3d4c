"""How T5 is trained: its first weights, its vocabulary and its batches."""

import itertools
import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

import grain

from anytod.data import pipeline
from anytod.data.batching import Batch
from anytod.data.examples import Example, ExampleMaker
from anytod.data.pipeline import Batches
from anytod.data.source import Source
from anytod.data.tasks import AnyTask, Mixture, Task
from anytod.data.text_tasks import TextTask
from anytod.devices.network import Params
from anytod.devices.sharding import Layout
from anytod.errors import InputError
from anytod.experiment import Experiment
from anytod.files import located
from anytod.formats import TextPredictor, format_named
from anytod.models.recipe import Recipe, Start
from anytod.models.saved import Predictors, SavedModel
from anytod.models.t5 import shipped
from anytod.models.t5.config import Decoding
from anytod.models.t5.configured import configured_metadata
from anytod.models.t5.jax_model import JaxModel
from anytod.models.t5.likelihoods import Likelihoods
from anytod.models.t5.metadata import T5Metadata
from anytod.models.t5.network import lora
from anytod.models.t5.pair_model import PairModel
from anytod.models.t5.saved import SavedT5, check_vocabulary
from anytod.models.t5.trainable import T5Network
from anytod.models.t5.weight_files import warm_start
from anytod.models.t5.weight_files.adapters import weights_at
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from anytod.weights.checkpoints import Checkpoint
from anytod.weights.vocabulary import MIN_LEARNT_SIZE, Vocabulary
from anytod.weights.vocabulary_files import VOCABULARY_FILE, read_vocabulary, vocabulary_path

_log = logging.getLogger(__name__)


class T5Recipe(Recipe):
    metadata: T5Metadata
    counted_features = ("decoder_loss_weights", "encoder_segment_ids", "decoder_segment_ids")

    def __init__(self, experiment: Experiment, mixture: Mixture) -> None:
        self._experiment, self._mixture = experiment, mixture
        self._settings, self._ablation = experiment.training, experiment.ablation.in_training()
        if initial := self._settings.initial_checkpoint:
            initial = shipped.path_for(initial, mixture.format)
            self._settings = replace(self._settings, initial_checkpoint=initial)
        self.metadata = configured_metadata(experiment, mixture)
        self.network = T5Network(self.metadata.network)

    def check_scored_on(self, trained: Mixture, other: Mixture) -> None:
        """Plain T5 can also be scored on a task that has no dialogues."""
        if other.dialogue_tasks or self.metadata.network.age_bias:
            super().check_scored_on(trained, other)

    def check_initial_weights(self) -> int:
        if not (source := self._settings.initial_checkpoint):
            return 0
        warm_start.check_initial(source, self.network.param_shapes())
        return warm_start.initial_step(source)

    def initial_model(self) -> SavedModel | None:
        source = self._settings.initial_checkpoint
        stored = weights_at(located(source)) if source else None
        return SavedT5(stored.path, None, None) if stored else None

    def prepare(self, source: Source, resumed: Checkpoint | None) -> dict[str, bytes]:
        self._source = source
        if resumed:
            self._vocabulary = T5Checkpoint(resumed.path).vocabulary()
        else:
            self._vocabulary = self._new_vocabulary()
        check_vocabulary(self._mixture, self._vocabulary)
        self._check_examples()
        return {VOCABULARY_FILE: self._vocabulary.model}

    def start(self, layout: Layout) -> Start:
        if not (source := self._settings.initial_checkpoint):
            return Start()
        return warm_start.start_from(source, self.network.param_shapes(), layout)

    def batches(self, first_batch: int, own_rows: Sequence[int]) -> Batches:
        seed = pipeline.seed_from(self._settings.seed_of_data, first_batch)
        return self._batches(self._settings.split, seed, own_rows)

    def held_out_loss(self, params: Params, layout: Layout) -> float | None:
        """The mean loss per target token, over some batches that are not trained on."""
        if not self._held_out:
            return None
        likelihoods = self._likelihoods(layout)
        total = sum(-likelihoods.of_rows(params, batch).sum() for batch in self._held_out)
        return float(total / sum(batch["decoder_loss_weights"].sum() for batch in self._held_out))

    def predictors(self, params: Params, layout: Layout) -> Predictors:
        metadata, decoding = self.metadata, self._experiment.settings(Decoding)

        def for_dialogues() -> TextPredictor:
            weights = lora.folded(params.items(), params)
            return TextPredictor(JaxModel(metadata, weights, self._vocabulary, decoding, layout))

        def for_pairs() -> PairModel:
            return PairModel(metadata, lora.folded(params.items(), params), decoding, layout)

        return Predictors(for_dialogues, for_pairs)

    def _check_examples(self) -> None:
        """Checks that each task gives some examples, without tokenising a whole corpus."""
        for task, split, _ in self._mixture.with_split(self._settings.split):
            if isinstance(task, TextTask):
                next(iter(pipeline.TextExamples(task, split, self.metadata.lengths, seed=0)))
                continue
            read = self._source.split(task, split)
            dialogues = map(task.converter(read, self._ablation), read.records)
            if not any(itertools.chain.from_iterable(map(self._maker().examples, dialogues))):
                raise InputError(f"no example of {task.name} fits in TASK_FEATURE_LENGTHS")

    @cached_property
    def _likelihoods(self) -> Callable[[Layout], Likelihoods]:
        """Caches a `Likelihoods` for each layout, so that evaluations do not compile it again."""
        network, scan = self.metadata.network, self._experiment.step.scan_layers
        return cache(lambda layout: Likelihoods(network, layout, scan))

    @cached_property
    def _held_out(self) -> list[Batch]:
        """The batches for the held-out loss, cut so that they fit wherever a train step does."""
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
            (self._examples(task, task_split, pipeline.seed_from(seed, number)), rate)
            for number, (task, task_split, rate) in enumerate(self._mixture.with_split(split))
        ]
        settings, lengths = self._settings, self.metadata.lengths
        return pipeline.packed_batches(
            rated, lengths, settings.batch_size, seed, own_rows, settings.pack
        )

    def _examples(self, task: AnyTask, split: str, seed: int) -> grain.IterDataset[Example]:
        if isinstance(task, TextTask):
            return pipeline.TextExamples(task, split, self.metadata.lengths, seed)
        store = self._source.tokens(task, self._ablation, self._maker(), split)
        _log.info(
            "%s: %d examples from %d questions; %d lost their oldest turns, "
            "%d were too long to use",
            *(task.name, len(store)),
            *(store.counts[name] for name in ("questions", "truncated", "too_long")),
        )
        if mislabelled := store.counts.get("mislabelled"):
            _log.warning(
                "%s: %d questions were left out, since their labels are not in the schema; "
                "`anytod data stats` shows where",
                task.name,
                mislabelled,
            )
        return pipeline.stored_examples(store, seed)

    def _maker(self) -> ExampleMaker:
        metadata, settings = self.metadata, self._settings
        return ExampleMaker(
            metadata.format,
            self._vocabulary,
            *metadata.lengths,
            tracking_share=settings.tracking_share,
            selection_share=settings.selection_share,
            override_share=settings.override_share,
            ablations=metadata.ablations,
        )

    def _new_vocabulary(self) -> Vocabulary:
        """Takes the vocabulary of the settings, initial weights or a text task, or learns one."""
        settings, size = self._settings, self.metadata.network.vocab_size
        text_tasks = [task for task in self._mixture.tasks if isinstance(task, TextTask)]
        if settings.vocabulary:
            vocabulary = read_vocabulary(vocabulary_path(settings.vocabulary))
        elif settings.initial_checkpoint:
            vocabulary = warm_start.vocabulary_of(settings.initial_checkpoint)
        elif text_tasks:
            vocabulary = text_tasks[0].vocabulary
        elif size < MIN_LEARNT_SIZE:
            raise InputError(
                f"T5Config.vocab_size must be {MIN_LEARNT_SIZE} or more to spell all text"
            )
        else:
            vocabulary = Vocabulary.learn(self._sample_texts(), size)
        largest = max([vocabulary.size, *(task.vocabulary.size for task in text_tasks)])
        if largest > size:
            raise InputError(
                f"the vocabulary has {largest} pieces, over T5Config.vocab_size={size}"
            )
        return vocabulary

    def _sample_texts(self) -> Iterator[str]:
        task, split_name, _ = self._mixture.with_split(self._settings.split)[0]
        assert isinstance(task, Task)
        form = format_named(self.metadata.format, self.metadata.ablations).with_default_limit(
            lambda text: len(text.split())
        )
        split = self._source.split(task, split_name)
        for dialogue in task.dialogues(split.sample(300), self._ablation):
            for question, answer in itertools.chain(*map(form.gold, dialogue.as_read)):
                yield from (*question.blocks, question.prefix, answer)
