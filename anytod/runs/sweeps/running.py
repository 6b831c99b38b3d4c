"""A sweep's runs, each in a process of its own, so that no failure reaches the others."""

import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from anytod.errors import Ended
from anytod.files import read_json
from anytod.metrics import Scores
from anytod.runs.evaluate import checked_task
from anytod.runs.replay import selection_name
from anytod.runs.results import ResultFiles
from anytod.runs.settings import Experiment
from anytod.runs.termination import TERMINATED
from anytod.runs.train import checked_mixture


def final_scores(folder: Path, experiment: Experiment, config_text: str) -> Scores | None:
    """None unless the folder holds a finished run of this very configuration."""
    settings, task, split = experiment.training, checked_mixture(experiment)[0][0], "dev"
    if settings.eval_at_end:
        task, split = checked_task(experiment), experiment.evaluation.split
    name = selection_name(task, experiment.ablation, split)
    scores = ResultFiles(folder / "inference_eval", name, settings.steps).scores
    if scores.exists() and (folder / "config.gin").read_text("utf-8") == config_text:
        return read_json(scores, Scores)
    return None


def train(flags: Sequence[str]) -> None:
    """Passes SIGTERM on, and exits once the run has saved."""
    command = [sys.executable, "-m", "anytod.cli.t5x", "train", *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        before = signal.signal(signal.SIGTERM, lambda *_: run.terminate())
        try:
            status = run.wait()
        finally:
            signal.signal(signal.SIGTERM, before)
    if status in (TERMINATED, -signal.SIGTERM):
        raise Ended(TERMINATED)
