"""SAM's weights, vocabulary and batches."""

import logging
import sys
from collections.abc import Sequence
from functools import cache, cached_property, partial

import grain

from anytod.agent.sam_inputs import SamInputs
from anytod.agent.sam_model import SamModel
from anytod.data.feed import Batches
from anytod.data.mixtures import Mixture
from anytod.data.pipeline import IN_THIS_THREAD
from anytod.data.sam_examples import SamExamples
from anytod.data.source import Source
from anytod.dialogue import Dialogue
from anytod.engine import bert_files, tensor_files
from anytod.engine.checkpoints import Checkpoint
from anytod.engine.sam_checkpoints import SamCheckpoint, vocabulary_files
from anytod.engine.sharding import Layout
from anytod.engine.trainer import Trainer, TrainState
from anytod.engine.weights import checked
from anytod.errors import InputError
from anytod.files import located
from anytod.models.config import Params
from anytod.models.sam.vocabulary import MIN_LEARNT_SIZE, SamVocabulary, learnt_pieces
from anytod.runs.replay import Selection
from anytod.runs.scoring import Models
from anytod.runs.settings import Experiment

_log = logging.getLogger(__name__)


class SamRecipe:
    counted = ("weights", "context_tokens", "node_tokens")

    def __init__(self, experiment: Experiment, mixture: Mixture, source: Source) -> None:
        self._experiment, self._source, self._task = experiment, source, mixture.dialogue_tasks[0]
        self._settings, self._config = experiment.training, experiment.sam
        self.description = experiment.sam_description()

    def initial_state(self, trainer: Trainer) -> TrainState:
        """Takes BERT alone from the initial weights: a classifier belongs to its own actions."""
        if not (source := self._settings.initial_checkpoint):
            return trainer.new_state({})
        ours = SamCheckpoint.find(located(source))
        weights = _of_bert(ours.params()).items() if ours else bert_files.weights(source)
        needed = _of_bert(trainer.template["params"])
        return trainer.new_state(dict(checked(weights, needed, source)))

    def choose_vocabulary(self, resumed: Checkpoint | None) -> dict[str, bytes]:
        """Returns its files. Comes before `batches` and `model`."""
        if resumed:
            self._vocabulary = SamCheckpoint(resumed.path).vocabulary()
        else:
            self._vocabulary = SamVocabulary(self._new_pieces(), self._new_actions())
        return vocabulary_files(self._vocabulary)

    def check_initial(self) -> int:
        """The step at which the initial weights start. Fetches none of them."""
        source = self._settings.initial_checkpoint
        if source and not SamCheckpoint.find(located(source)):
            tensor_files.shapes(source)
        return 0

    def check_examples(self) -> None:
        settings = self._settings
        if settings.loss_batches or not settings.pack:
            raise InputError("Training.loss_batches and Training.pack are not settings of SAM")
        _log.debug("%s: %d dialogues", self._task.name, len(self._dialogues))

    def batches(self, first_batch: int, own_rows: Sequence[int]) -> Batches:
        settings = self._settings
        lengths = self.description.input_length, self.description.target_length
        examples = SamExamples(self._dialogues, SamInputs(self._config, self._vocabulary, lengths))
        _log.info(
            "%s: %d turns, without %d whose action is not in the graph",
            *(self._task.name, len(examples), examples.outside_graph),
        )
        batch = partial(examples.batch, seed=settings.seed_of_data, rows=own_rows)
        return (
            grain.MapDataset.range(first_batch, sys.maxsize)
            .map(batch)
            .to_iter_dataset(IN_THIS_THREAD)
        )

    def held_out_loss(self, params: Params, layout: Layout) -> None:
        return None

    def models(self, params: Params, layout: Layout) -> Models:
        return Models(cache(lambda: SamModel(self.description, params, self._vocabulary)))

    @cached_property
    def _dialogues(self) -> Sequence[Dialogue]:
        split = self._source.split(self._task, self._settings.split)
        return Selection.of(self._task, split, self._experiment.ablation, None).dialogues

    def _new_pieces(self) -> Sequence[str]:
        """Those that are named, else those of the initial weights, else some learnt here."""
        size = self._config.vocab_size
        if source := self._settings.vocabulary or self._settings.initial_checkpoint:
            ours = SamCheckpoint.find(located(source))
            path = bert_files.pieces_path(str(ours.path) if ours else source)
            if len(pieces := bert_files.read_pieces(path)) > size:
                raise InputError(f"{path}: {len(pieces)} pieces, over SamConfig.vocab_size={size}")
            return pieces
        if size < MIN_LEARNT_SIZE:
            raise InputError(f"SamConfig.vocab_size must be {MIN_LEARNT_SIZE} or more")
        exchanges = (exchange for one in self._dialogues for exchange in one.exchanges)
        texts = (f"user: {one.utterance} system: {one.reply}" for one in exchanges)
        return learnt_pieces(texts, size)

    def _new_actions(self) -> list[str]:
        if not self._config.classifier:
            return []
        exchanges = (exchange for one in self._dialogues for exchange in one.exchanges)
        actions = sorted({action for one in exchanges for action in one.system_actions})
        if len(actions) > self._config.num_actions:
            raise InputError(f"SamConfig.num_actions must be {len(actions)} or more")
        return actions


def _of_bert(params: Params) -> Params:
    return {name: array for name, array in params.items() if name.startswith("bert/")}
