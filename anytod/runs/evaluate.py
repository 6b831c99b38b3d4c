"""`t5x eval` and `t5x infer`, and the evaluation inside `t5x train`."""

import json
from pathlib import Path

from anytod.agent.t5_model import T5Model
from anytod.data.catalogue import Task, mixture_named
from anytod.data.source import Source
from anytod.engine.checkpoints import Checkpoint
from anytod.metrics import Scores
from anytod.runs.replay import Replay, Selection, find_checkpoint, model_signature
from anytod.runs.settings import Experiment, required, required_path


def select(source: Source, task: Task, split_name: str, limit: int | None) -> Selection:
    split = source.split(task.corpus, split_name)
    return Selection(
        task.name, split, list(map(task.converter(split), split.sample(limit).records))
    )


def scores_path(folder: Path, selection: Selection, step: int) -> Path:
    return folder / f"{selection.data}-{selection.split.name}-{step}-scores.json"


def write_results(folder: Path, replay: Replay, step: int, scores: Scores | None) -> Path:
    """Returns the predictions file. The scores come last, so they mark a finished evaluation."""
    path = scores_path(folder, replay.selection, step)
    stem = path.name.removesuffix("-scores.json")
    folder.mkdir(parents=True, exist_ok=True)
    replay.write_predictions(predictions := folder / f"{stem}-predictions.jsonl")
    if scores:
        (folder / f"{stem}-transcript.txt").write_text(replay.transcript(), "utf-8")
        path.write_text(json.dumps(scores, indent=2) + "\n")
    return predictions


def evaluate(experiment: Experiment, source: Source) -> Scores:
    folder = required_path("EVAL_OUTPUT_DIR", experiment.evaluation.eval_output_dir)
    checkpoint, replay = _replay(experiment, source, folder)
    scores = replay.scores(
        model_signature(checkpoint.step(), checkpoint.description(), experiment.decoding)
    )
    write_results(folder / "inference_eval", replay, checkpoint.step(), scores)
    return scores


def infer(experiment: Experiment, source: Source) -> Path:
    folder = required_path("INFER_OUTPUT_DIR", experiment.evaluation.infer_output_dir)
    checkpoint, replay = _replay(experiment, source, folder)
    return write_results(folder, replay, checkpoint.step(), None)


def _replay(experiment: Experiment, source: Source, output: Path) -> tuple[Checkpoint, Replay]:
    settings = experiment.evaluation
    task = mixture_named(required("MIXTURE_OR_TASK_NAME", settings.task))[0][0]
    checkpoint = find_checkpoint(required_path("CHECKPOINT_PATH", settings.checkpoint), task.format)
    selection = select(source, task, settings.split, settings.dialogues)
    output.mkdir(parents=True, exist_ok=True)  # Fails now, not after an hour of decoding.
    return checkpoint, Replay.run(T5Model.load(checkpoint, experiment.decoding), selection)
