"""AnyTOD's weights, vocabulary and batches."""

import logging
from collections.abc import Iterator, Sequence

from anytod.agent.t5_model import T5Model
from anytod.data.batching import batches
from anytod.data.catalogue import Mixture
from anytod.data.examples import ExampleMaker
from anytod.data.source import Source
from anytod.engine import warm_start
from anytod.engine.checkpoints import Checkpoint
from anytod.engine.sharding import Layout
from anytod.engine.trainer import Batch, Trainer, TrainState
from anytod.engine.vocabularies import VOCABULARY_FILE, read_vocabulary, vocabulary_path
from anytod.errors import InputError
from anytod.formats import format_named
from anytod.models import lora
from anytod.models.config import Params
from anytod.models.vocabulary import MIN_LEARNT_SIZE, Vocabulary
from anytod.runs.replay import Selection
from anytod.runs.settings import Experiment

_log = logging.getLogger(__name__)


class T5Recipe:
    counted = ("decoder_loss_weights", "encoder_segment_ids", "decoder_segment_ids")
    """The features that are not zero at a target, and at a token of either side."""

    def __init__(self, experiment: Experiment, mixture: Mixture, source: Source) -> None:
        self._experiment, self._mixture, self._source = experiment, mixture, source
        self._settings = experiment.training
        self._task, self._ablation = mixture[0][0], experiment.ablation.in_training()
        self.description = experiment.description(self._task.format)

    def initial_state(self, trainer: Trainer) -> TrainState:
        return warm_start.initial_state(trainer, self._settings.initial_checkpoint)

    def choose_vocabulary(self, resumed: Checkpoint | None) -> dict[str, bytes]:
        """Returns its files. Comes before `batches` and `model`."""
        self._vocabulary = resumed.vocabulary() if resumed else self._new_vocabulary()
        return {VOCABULARY_FILE: self._vocabulary.model}

    def batches(self, skip: int, own_rows: Sequence[int]) -> Iterator[Batch]:
        settings, stores = self._settings, []
        lengths = self.description.input_length, self.description.target_length
        shares = settings.selection_share, settings.override_share
        for task, rate in self._mixture:
            maker = ExampleMaker(task.format, self._vocabulary, *lengths, *shares)
            store = self._source.tokens(task, self._ablation, maker)
            stores.append((store, rate))
            _log.info(
                "%s: %d examples from %d questions; %d lost their oldest turns, "
                "%d were too long to use",
                *(task.name, len(store)),
                *(store.counts[name] for name in ("questions", "truncated", "too_long")),
            )
        return batches(stores, lengths, settings.batch_size, settings.seed, skip, own_rows)

    def model(self, params: Params) -> T5Model:
        weights = lora.folded(params.items(), params)
        decoding = self._experiment.decoding
        layout = Layout(self._experiment.partitioning, self.description.network)
        return T5Model(self.description, weights, self._vocabulary, decoding, layout)

    def _new_vocabulary(self) -> Vocabulary:
        """The one that is named, else that of the initial weights, else one learnt here."""
        settings, size = self._settings, self._experiment.network.vocab_size
        initial = settings.initial_checkpoint
        if settings.vocabulary:
            vocabulary = read_vocabulary(vocabulary_path(settings.vocabulary))
        elif initial:
            vocabulary = warm_start.vocabulary_of(initial)
        else:
            if size < MIN_LEARNT_SIZE:
                raise InputError(
                    f"T5Config.vocab_size must be {MIN_LEARNT_SIZE} or more to spell all text"
                )
            vocabulary = Vocabulary.learn(self._sample_texts(), size)
        if vocabulary.size > size:
            raise InputError(
                f"the vocabulary has {vocabulary.size} pieces, over T5Config.vocab_size={size}"
            )
        return vocabulary

    def _sample_texts(self) -> Iterator[str]:
        form = format_named(self._task.format).with_default_limit(lambda text: len(text.split()))
        split = self._source.split(self._task, "train")
        for dialogue in Selection.of(self._task, split, self._ablation, 300).dialogues:
            for question, answer in form.gold(dialogue):
                yield from (*question.blocks, question.prefix, answer)
