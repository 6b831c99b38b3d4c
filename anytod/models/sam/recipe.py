"""How SAM is trained: its first weights, its vocabulary and its batches."""

import logging
from collections.abc import Sequence
from functools import partial

from anytod.data.pipeline import Batches, numbered_batches
from anytod.data.source import Source
from anytod.data.tasks import Mixture
from anytod.devices.network import Params
from anytod.devices.sharding import Layout
from anytod.errors import InputError
from anytod.experiment import Experiment
from anytod.files import located
from anytod.models.recipe import Recipe, Start
from anytod.models.sam import bert_files
from anytod.models.sam.checkpoints import SamCheckpoint, SamMetadata, vocabulary_files
from anytod.models.sam.config import SamConfig
from anytod.models.sam.examples import SamExamples
from anytod.models.sam.inputs import SamInputs
from anytod.models.sam.network import SamNetwork
from anytod.models.sam.predictor import SamPredictor
from anytod.models.sam.saved import SavedSam
from anytod.models.sam.vocabulary import MIN_LEARNT_SIZE, SamVocabulary, learnt_pieces
from anytod.models.saved import Predictors, SavedModel
from anytod.weights import tensor_files
from anytod.weights.checkpoints import Checkpoint
from anytod.weights.shapes import checked

_DEFAULT_LENGTHS = (100, 50)

_log = logging.getLogger(__name__)


class SamRecipe(Recipe):
    metadata: SamMetadata
    counted_features = ("weights", "context_tokens", "node_tokens")

    def __init__(self, experiment: Experiment, mixture: Mixture) -> None:
        if len(mixture.tasks) > 1:
            raise InputError(f"SAM trains on one task, and {mixture.name} has several")
        self._task, self._ablation = mixture.dialogue_tasks[0], experiment.ablation
        self._settings, self._config = experiment.training, experiment.settings(SamConfig)
        lengths = self._settings.given_lengths or _DEFAULT_LENGTHS
        if max(lengths) > (most := self._config.num_positions):
            raise InputError(f"TASK_FEATURE_LENGTHS is over SamConfig.num_positions ({most})")
        if self._settings.loss_batches or not self._settings.pack:
            raise InputError("Training.loss_batches and Training.pack are not settings of SAM")
        self.metadata = SamMetadata(self._config, *lengths, self._settings.task)
        self.network = SamNetwork(self._config)

    def check_initial_weights(self) -> int:
        source = self._settings.initial_checkpoint
        if source and not SamCheckpoint.find(located(source)):
            tensor_files.shapes(source)
        return 0

    def initial_model(self) -> SavedModel | None:
        source = self._settings.initial_checkpoint
        checkpoint = SamCheckpoint.find(located(source)) if source else None
        return SavedSam(checkpoint.path) if checkpoint else None

    def prepare(self, source: Source, resumed: Checkpoint | None) -> dict[str, bytes]:
        split = source.split(self._task, self._settings.split)
        self._dialogues = self._task.dialogues(split, self._ablation)
        if not any(key.scored for dialogue in self._dialogues for key in dialogue.keys):
            raise InputError(f"the {split.name} split of {self._task.name} has no scored turn")
        if resumed:
            self._vocabulary = SamCheckpoint(resumed.path).vocabulary()
        else:
            self._vocabulary = SamVocabulary(self._new_pieces(), self._new_actions())
        return vocabulary_files(self._vocabulary)

    def start(self, layout: Layout) -> Start:
        """Takes BERT alone from the initial weights: a classifier belongs to its own actions."""
        if not (source := self._settings.initial_checkpoint):
            return Start()
        checkpoint = SamCheckpoint.find(located(source))
        weights = (
            _bert_params(checkpoint.params()).items() if checkpoint else bert_files.weights(source)
        )
        return Start(dict(checked(weights, _bert_params(self.network.param_shapes()), source)))

    def batches(self, first_batch: int, own_rows: Sequence[int]) -> Batches:
        settings = self._settings
        lengths = self.metadata.lengths
        examples = SamExamples(self._dialogues, SamInputs(self._config, self._vocabulary, lengths))
        _log.info(
            "%s: %d turns, without %d whose action is not in the graph",
            *(self._task.name, len(examples), examples.outside_graph),
        )
        batch = partial(examples.batch, seed=settings.seed_of_data, rows=own_rows)
        return numbered_batches(batch, first_batch)

    def predictors(self, params: Params, layout: Layout) -> Predictors:
        return Predictors(lambda: SamPredictor(self.metadata, params, self._vocabulary))

    def _new_pieces(self) -> Sequence[str]:
        """Reads the word pieces of the named vocabulary or the initial weights, or learns some."""
        size = self._config.vocab_size
        if source := self._settings.vocabulary or self._settings.initial_checkpoint:
            checkpoint = SamCheckpoint.find(located(source))
            path = bert_files.pieces_path(str(checkpoint.path) if checkpoint else source)
            if len(pieces := bert_files.read_pieces(path)) > size:
                raise InputError(f"{path}: {len(pieces)} pieces, over SamConfig.vocab_size={size}")
            return pieces
        if size < MIN_LEARNT_SIZE:
            raise InputError(f"SamConfig.vocab_size must be {MIN_LEARNT_SIZE} or more")
        exchanges = (exchange for dialogue in self._dialogues for exchange in dialogue.exchanges)
        texts = (f"user: {exchange.utterance} system: {exchange.reply}" for exchange in exchanges)
        return learnt_pieces(texts, size)

    def _new_actions(self) -> list[str]:
        if not self._config.classifier:
            return []
        exchanges = (exchange for dialogue in self._dialogues for exchange in dialogue.exchanges)
        actions = sorted({action for exchange in exchanges for action in exchange.system_actions})
        if len(actions) > self._config.num_actions:
            raise InputError(f"SamConfig.num_actions must be {len(actions)} or more")
        return actions


def _bert_params(params: Params) -> Params:
    return {name: array for name, array in params.items() if name.startswith("bert/")}
