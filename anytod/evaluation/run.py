"""`t5x eval` and `t5x infer`."""

from pathlib import Path

from anytod.bots.conversations import Conversations
from anytod.catalogue import exposure_of, mixture_named
from anytod.data.ablations import Ablation
from anytod.data.source import Source
from anytod.data.tasks import Mixture, Rated, Task
from anytod.devices import cluster
from anytod.devices.termination import stop_check, termination_noted
from anytod.errors import InputError
from anytod.evaluation.evaluation_set import Protocol
from anytod.evaluation.metrics import Scores
from anytod.evaluation.results import ResultFiles
from anytod.evaluation.scoring import required_scorings, scorings_of
from anytod.experiment import Experiment, required, required_path
from anytod.files import user_path
from anytod.models.registry import FAMILIES
from anytod.models.saved import SavedModel
from anytod.settings.runs import SystemActions


class EvaluationRun:
    """Scores a saved model, or writes its predictions, on each task that a mixture scores."""

    def __init__(self, experiment: Experiment, source: Source, only_predicts: bool) -> None:
        """Reads the data and the checkpoint's metadata, and writes nothing."""
        settings = experiment.evaluation
        self.folder = (
            required_path("INFER_OUTPUT_DIR", settings.infer_output_dir)
            if only_predicts
            else required_path("EVAL_OUTPUT_DIR", settings.eval_output_dir) / "inference_eval"
        )
        mixture = evaluated_mixture(experiment)
        self.model = model = saved_model(experiment)
        check_format(model, mixture.format, str(settings.checkpoint))
        model.check_scored_on(mixture)
        protocol = protocol_for(model, experiment.ablation, settings.system_actions)
        scorings = scorings_of(
            mixture,
            settings.scored_split,
            settings.dialogues,
            experiment,
            source,
            protocol,
            needs_metrics=not only_predicts,
        )
        self._files = [
            (scoring, ResultFiles(self.folder, scoring.name, model.step))
            for scoring in required_scorings(scorings, mixture, settings.scored_split)
        ]
        self._predictors = model.predictors()

    def score(self) -> dict[str, Scores]:
        """The scores, by the name of each task and its split."""
        for scoring, files in self._files:
            if files.signature() not in (None, scoring.signature(self._predictors)):
                raise InputError(
                    f"{files.scores} has another model or sample; choose another EVAL_OUTPUT_DIR"
                )
        self._begin()
        with termination_noted() as is_terminated:
            return {
                scoring.name: scoring.score(self._predictors, files, stop_check(is_terminated))
                for scoring, files in self._files
            }

    def predict(self) -> list[Path]:
        """Writes the predictions, and returns their files."""
        for _, files in self._files:
            if files.predictions.exists():
                raise InputError(f"{files.predictions} exists; choose another INFER_OUTPUT_DIR")
        self._begin()
        with termination_noted() as is_terminated:
            for scoring, files in self._files:
                scoring.predict(self._predictors, files, stop_check(is_terminated))
        return [files.predictions for _, files in self._files]

    def _begin(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)  # Fails now, not after an hour of decoding.
        cluster.wait_for_all("reading earlier results")


def evaluated_mixture(experiment: Experiment) -> Mixture:
    settings = experiment.evaluation
    if not (settings.conversations or settings.bot):
        return mixture_named(required("MIXTURE_OR_TASK_NAME", settings.task), experiment.ablation)
    file = user_path(required("Evaluation.conversations", settings.conversations))
    corpus = Conversations(
        file, user_path(required("Evaluation.bot", settings.bot)), settings.run_calls
    )
    if changes := [*experiment.ablation.labels, *filter(None, [settings.system_actions])]:
        raise InputError(f"{changes[0]} is for a corpus, not for Evaluation.conversations")
    task = Task(corpus.name, corpus, family="t5")
    return Mixture(task.name, (Rated(task, 1.0),), scored=(task,))


def saved_model(experiment: Experiment) -> SavedModel:
    """The model at CHECKPOINT_PATH, which must be of the evaluated task's family."""
    path = required_path("CHECKPOINT_PATH", experiment.evaluation.checkpoint)
    mixture = evaluated_mixture(experiment)
    return FAMILIES[mixture.family].open(path, experiment, mixture)


def check_format(model: SavedModel, wanted: str | None, path: str) -> None:
    if wanted and model.format != wanted:
        trained_on = f"the {model.format} format" if model.format else "no text format"
        raise InputError(f"{path} was trained on {trained_on}, not {wanted}")


def protocol_for(
    model: SavedModel, ablation: Ablation, system_actions: SystemActions | None
) -> Protocol:
    """Adds the ablations that the model was trained with, and the data."""
    if ablation.program and "norec" in model.ablations:
        raise InputError(f"the model was trained with norec, so {ablation.program} would never run")
    if ablation.joined and "joined" not in model.ablations:
        raise InputError("the model was not trained with joined, so it cannot read that layout")
    return Protocol(ablation.plus(model.ablations), exposure_of(model), system_actions)
