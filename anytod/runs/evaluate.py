"""`t5x eval` and `t5x infer`."""

import logging
from pathlib import Path

from anytod.agent.t5_model import T5Model
from anytod.corpora import Split
from anytod.data.ablations import Ablation
from anytod.data.catalogue import TASKS, Task, mixture_named
from anytod.data.source import Source
from anytod.engine.adapters import StoredModel, find_model
from anytod.errors import InputError
from anytod.metrics import Scores
from anytod.runs.replay import Replay, Selection
from anytod.runs.results import ResultFiles
from anytod.runs.settings import Experiment, required, required_path

_log = logging.getLogger(__name__)


def checked_task(experiment: Experiment) -> Task:
    name = required("MIXTURE_OR_TASK_NAME", experiment.evaluation.task)
    return mixture_named(name, experiment.ablation)[0][0]


def selection_for(
    stored: StoredModel, task: Task, split: Split, ablation: Ablation, limit: int | None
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
    replay = Replay.run(model, selection)
    files.write(replay, scores := replay.scores())
    return scores


def infer(experiment: Experiment, source: Source) -> Path:
    folder = required_path("INFER_OUTPUT_DIR", experiment.evaluation.infer_output_dir)
    model, selection, files = _prepare(experiment, source, folder)
    if files.predictions.exists():
        raise InputError(f"{files.predictions} exists; choose another INFER_OUTPUT_DIR")
    files.write_predictions(Replay.run(model, selection))
    return files.predictions


def _prepare(
    experiment: Experiment, source: Source, output: Path
) -> tuple[T5Model, Selection, ResultFiles]:
    settings, task = experiment.evaluation, checked_task(experiment)
    stored = find_model(required_path("CHECKPOINT_PATH", settings.checkpoint), task.format)
    split = source.split(task, settings.split)
    selection = selection_for(stored, task, split, experiment.ablation, settings.dialogues)
    model = T5Model.load(stored, experiment.decoding)
    output.mkdir(parents=True, exist_ok=True)  # Fails now, not after an hour of decoding.
    return model, selection, ResultFiles(output, selection, stored.step())
