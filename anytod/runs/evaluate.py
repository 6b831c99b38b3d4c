"""`t5x eval` and `t5x infer`."""

import logging
from pathlib import Path

import jax

from anytod.agent.sam_model import SamModel
from anytod.agent.t5_model import T5Model
from anytod.corpora import Split
from anytod.data.ablations import Ablation
from anytod.data.catalogue import TASKS, Task, mixture_named
from anytod.data.source import Source
from anytod.engine import cluster
from anytod.engine.adapters import StoredModel, find_model
from anytod.engine.checkpoints import SAM_FORMAT, Checkpoint
from anytod.engine.sam_checkpoints import SamCheckpoint
from anytod.engine.sharding import Layout
from anytod.engine.t5x_checkpoints import T5xCheckpoint, T5xModel
from anytod.engine.vocabularies import T5_VOCABULARY
from anytod.errors import InputError
from anytod.metrics import Scores
from anytod.runs.replay import Replay, Selection
from anytod.runs.results import ResultFiles
from anytod.runs.settings import Experiment, required, required_path

_log = logging.getLogger(__name__)


def checked_task(experiment: Experiment) -> Task:
    name = required("MIXTURE_OR_TASK_NAME", experiment.evaluation.task)
    return mixture_named(name, experiment.ablation)[0][0]


def stored_model(experiment: Experiment, any_format: bool = False) -> StoredModel | T5xModel:
    """The one at CHECKPOINT_PATH."""
    path = required_path("CHECKPOINT_PATH", experiment.evaluation.checkpoint)
    form = checked_task(experiment).format
    if not Checkpoint.newest_in(path) and (theirs := T5xCheckpoint.find(path)):
        vocabulary = experiment.training.vocabulary or T5_VOCABULARY
        return T5xModel(theirs, experiment.description(form), vocabulary)
    return find_model(path, None if any_format else form)


def selection_for(
    stored: StoredModel | T5xModel | SamCheckpoint,
    task: Task,
    split: Split,
    ablation: Ablation,
    limit: int | None,
) -> Selection:
    description = stored.description()
    trained = TASKS.get(description.task or "")
    if trained and trained.corpus is task.corpus and trained.subset != task.subset:
        _log.warning(
            "The model was trained on %s, which splits the corpus otherwise than %s: "
            "it may have trained on the dialogues or domains that are scored",
            *(trained.name, task.name),
        )
    return Selection.of(task, split, ablation.plus(description.ablations), limit)


def evaluate(experiment: Experiment, source: Source) -> Scores:
    folder = required_path("EVAL_OUTPUT_DIR", experiment.evaluation.eval_output_dir)
    model, selection, files = _prepare(experiment, source, folder / "inference_eval")
    if files.signature() not in (None, selection.signature(model)):
        raise InputError(
            f"{files.scores} has another model or sample; choose another EVAL_OUTPUT_DIR"
        )
    cluster.wait_for_all("reading the scores")
    replay = Replay.run(model, selection)
    scores = replay.scores()
    if cluster.is_leader():
        files.write(replay, scores)
    return scores


def infer(experiment: Experiment, source: Source) -> Path:
    folder = required_path("INFER_OUTPUT_DIR", experiment.evaluation.infer_output_dir)
    model, selection, files = _prepare(experiment, source, folder)
    if files.predictions.exists():
        raise InputError(f"{files.predictions} exists; choose another INFER_OUTPUT_DIR")
    cluster.wait_for_all("reading the predictions")
    replay = Replay.run(model, selection)
    if cluster.is_leader():
        files.write_predictions(replay)
    return files.predictions


def _prepare(
    experiment: Experiment, source: Source, output: Path
) -> tuple[T5Model | SamModel, Selection, ResultFiles]:
    settings, task = experiment.evaluation, checked_task(experiment)
    stored = _stored_sam(experiment) if task.format == SAM_FORMAT else stored_model(experiment)
    split = source.split(task, settings.split)
    selection = selection_for(stored, task, split, experiment.ablation, settings.dialogues)
    model = _loaded(experiment, stored)
    output.mkdir(parents=True, exist_ok=True)  # Fails now, not after an hour of decoding.
    return model, selection, ResultFiles(output, selection.name, stored.step())


def _stored_sam(experiment: Experiment) -> SamCheckpoint:
    path = required_path("CHECKPOINT_PATH", experiment.evaluation.checkpoint)
    if not (stored := SamCheckpoint.find(path)):
        raise InputError(f"{path}: holds no checkpoint of SAM")
    return stored


def _loaded(
    experiment: Experiment, stored: StoredModel | T5xModel | SamCheckpoint
) -> T5Model | SamModel:
    if isinstance(stored, SamCheckpoint):
        return SamModel.load(stored)
    network, shared = stored.description().network, jax.device_count() > 1
    layout = Layout(experiment.partitioning, network) if shared else None
    return T5Model.load(stored, experiment.decoding, layout)
