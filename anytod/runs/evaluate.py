"""`t5x eval` and `t5x infer`."""

import logging
from functools import cache
from pathlib import Path

import jax

from anytod.agent.sam_model import SamModel
from anytod.agent.t5_model import T5Model
from anytod.data.ablations import Ablation
from anytod.data.catalogue import TASKS, Task
from anytod.data.mixtures import Mixture, mixture_named
from anytod.data.source import Source
from anytod.engine import cluster
from anytod.engine.adapters import StoredModel, find_model
from anytod.engine.checkpoints import SAM_FORMAT, Checkpoint
from anytod.engine.sam_checkpoints import SamCheckpoint
from anytod.engine.sharding import Layout
from anytod.engine.t5x_checkpoints import T5xCheckpoint, T5xModel
from anytod.engine.vocabularies import T5_VOCABULARY
from anytod.errors import InputError
from anytod.formats import TEXT_FORMAT
from anytod.metrics import Scores
from anytod.runs.recipes.t5 import check_vocabulary
from anytod.runs.results import ResultFiles
from anytod.runs.scoring import Models, required_scorings, scorings_of
from anytod.runs.settings import Experiment, required, required_path
from anytod.runs.termination import termination_noted
from anytod.runs.text_model import TextModel

_log = logging.getLogger(__name__)

Stored = StoredModel | T5xModel | SamCheckpoint


def evaluated_mixture(experiment: Experiment) -> Mixture:
    name = required("MIXTURE_OR_TASK_NAME", experiment.evaluation.task)
    return mixture_named(name, experiment.ablation)


def stored_model(experiment: Experiment, any_format: bool = False) -> StoredModel | T5xModel:
    """The one at CHECKPOINT_PATH."""
    path = required_path("CHECKPOINT_PATH", experiment.evaluation.checkpoint)
    form = evaluated_mixture(experiment).format
    if not Checkpoint.newest_in(path) and (theirs := T5xCheckpoint.find(path)):
        vocabulary = experiment.training.vocabulary or T5_VOCABULARY
        return T5xModel(theirs, experiment.description(form), vocabulary)
    return find_model(path, None if any_format or form == TEXT_FORMAT else form)


def ablation_for(stored: Stored, task: Task, ablation: Ablation) -> Ablation:
    """With those that the model was trained with. Warns if it may have seen what is scored."""
    description = stored.description()
    trained = TASKS.get(description.task or "")
    if trained and trained.corpus is task.corpus and trained.subset != task.subset:
        _log.warning(
            "The model was trained on %s, which splits the corpus otherwise than %s: "
            "it may have trained on the dialogues or domains that are scored",
            *(trained.name, task.name),
        )
    return ablation.plus(description.ablations)


class EvaluationRun:
    def __init__(self, experiment: Experiment, source: Source, only_predicts: bool) -> None:
        """Reads the data and the checkpoint's description, and writes nothing."""
        self._experiment, settings = experiment, experiment.evaluation
        self.folder = (
            required_path("INFER_OUTPUT_DIR", settings.infer_output_dir)
            if only_predicts
            else required_path("EVAL_OUTPUT_DIR", settings.eval_output_dir) / "inference_eval"
        )
        mixture, ablation = evaluated_mixture(experiment), experiment.ablation
        if mixture.format == SAM_FORMAT:
            self._stored: Stored = _stored_sam(experiment)
        else:
            self._stored = stored_model(experiment)
            check_vocabulary(mixture, self._stored.vocabulary())
        self.network = self._stored.description().network
        for task in mixture.dialogue_tasks[:1]:
            ablation = ablation_for(self._stored, task, ablation)
        scorings = scorings_of(
            *(mixture, settings.split, settings.dialogues, experiment, source, ablation),
            needs_metrics=not only_predicts,
        )
        self._files = [
            (scoring, ResultFiles(self.folder, scoring.name, self._stored.step()))
            for scoring in required_scorings(scorings, mixture, settings.split)
        ]
        self._models = Models(cache(self._for_dialogues), cache(self._for_text))

    def score(self) -> dict[str, Scores]:
        """By the name of each task and its split."""
        for scoring, files in self._files:
            if files.signature() not in (None, scoring.signature(self._models)):
                raise InputError(
                    f"{files.scores} has another model or sample; choose another EVAL_OUTPUT_DIR"
                )
        self._begin()
        with termination_noted() as is_terminated:
            return {
                scoring.name: scoring.score(self._models, files, is_terminated)
                for scoring, files in self._files
            }

    def predict(self) -> list[Path]:
        for _, files in self._files:
            if files.predictions.exists():
                raise InputError(f"{files.predictions} exists; choose another INFER_OUTPUT_DIR")
        self._begin()
        with termination_noted() as is_terminated:
            for scoring, files in self._files:
                scoring.predict(self._models, files, is_terminated)
        return [files.predictions for _, files in self._files]

    def _begin(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)  # Fails now, not after an hour of decoding.
        cluster.wait_for_all("reading earlier results")

    def _for_dialogues(self) -> T5Model | SamModel:
        if isinstance(stored := self._stored, SamCheckpoint):
            return SamModel.load(stored)
        layout = self._layout(stored) if jax.device_count() > 1 else None
        return T5Model.load(stored, self._experiment.decoding, layout)

    def _for_text(self) -> TextModel:
        stored = self._stored
        assert not isinstance(stored, SamCheckpoint)
        layout, decoding = self._layout(stored), self._experiment.decoding
        return TextModel(stored.description(), stored.merged_weights(layout), decoding, layout)

    def _layout(self, stored: StoredModel | T5xModel) -> Layout:
        return Layout(self._experiment.partitioning, stored.description().network)


def _stored_sam(experiment: Experiment) -> SamCheckpoint:
    path = required_path("CHECKPOINT_PATH", experiment.evaluation.checkpoint)
    if not (stored := SamCheckpoint.find(path)):
        raise InputError(f"{path}: holds no checkpoint of SAM")
    return stored
