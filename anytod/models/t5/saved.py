"""A trained T5, to be scored or exported."""

from pathlib import Path

import jax

from anytod.agent.predictor import Predictor
from anytod.data.tasks import Mixture
from anytod.data.text_tasks import TextTask
from anytod.devices.sharding import Layout
from anytod.errors import InputError
from anytod.experiment import Experiment
from anytod.formats import TextPredictor
from anytod.models.saved import PairPredictor, Predictors, SavedModel
from anytod.models.t5.config import Decoding
from anytod.models.t5.configured import configured_metadata
from anytod.models.t5.jax_model import JaxModel
from anytod.models.t5.live import live_model
from anytod.models.t5.pair_model import PairModel
from anytod.models.t5.trainable import T5Network
from anytod.models.t5.weight_files.adapters import StoredWeights, find_weights
from anytod.models.t5.weight_files.export import export
from anytod.models.t5.weight_files.t5x_checkpoints import T5xCheckpoint, T5xWeights
from anytod.weights.checkpoints import Checkpoint
from anytod.weights.vocabulary import Vocabulary
from anytod.weights.vocabulary_files import T5_VOCABULARY


class SavedT5(SavedModel):
    def __init__(self, path: Path, experiment: Experiment | None, mixture: Mixture | None) -> None:
        """T5X's checkpoints record no network, so they open only with an experiment's settings."""
        self._experiment = experiment
        self._weights: StoredWeights | T5xWeights
        is_ours = Checkpoint.newest_in(path) is not None
        if experiment and mixture and not is_ours and (t5x_checkpoint := T5xCheckpoint.find(path)):
            vocabulary = experiment.training.vocabulary or T5_VOCABULARY
            self._weights = T5xWeights(
                t5x_checkpoint, configured_metadata(experiment, mixture), vocabulary
            )
        else:
            self._weights = find_weights(path)
            self.exposure = self._weights.exposure()
        self._metadata = metadata = self._weights.metadata()
        self.network, self.step = T5Network(metadata.network), self._weights.step()
        self.format, self.ablations = metadata.format, metadata.ablations
        # A T5X checkpoint's metadata is that of the evaluation, which says nothing of its training.
        self.task = None if isinstance(self._weights, T5xWeights) else metadata.task

    def check_scored_on(self, mixture: Mixture) -> None:
        check_vocabulary(mixture, self._weights.vocabulary())

    def predictors(self) -> Predictors:
        return Predictors(self._for_dialogues, self._for_pairs)

    def export(self, folder: Path) -> None:
        export(self._weights, folder)

    def _for_dialogues(self) -> Predictor:
        if experiment := self._experiment:
            layout = self._layout(experiment) if jax.device_count() > 1 else None
            return TextPredictor(
                JaxModel.load(self._weights, experiment.settings(Decoding), layout)
            )
        # `anytod evaluate` scores the engine that a bot would run.
        if self.format == "ask" and jax.default_backend() == "cpu":
            return TextPredictor(live_model(self._weights.path))
        return TextPredictor(JaxModel.load(self._weights, Decoding()))

    def _for_pairs(self) -> PairPredictor:
        assert self._experiment, "only the t5x command scores a user's own tasks"
        layout, decoding = self._layout(self._experiment), self._experiment.settings(Decoding)
        return PairModel(self._metadata, self._weights.merged_weights(layout), decoding, layout)

    def _layout(self, experiment: Experiment) -> Layout:
        return Layout(experiment.partitioning, self.network)


def check_vocabulary(mixture: Mixture, vocabulary: Vocabulary) -> None:
    """A text task comes already tokenised, so its vocabulary must match the model's."""
    for task in (*mixture.tasks, *mixture.scored):
        if isinstance(task, TextTask) and not vocabulary.agrees_with(task.vocabulary):
            raise InputError(
                f"the vocabulary of the task {task.name} is not the model's; give the task the "
                "model's, or name the one that the weights were trained with in Training.vocabulary"
            )
