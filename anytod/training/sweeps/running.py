"""A sweep's runs, each in a process of its own, so that no failure reaches the others."""

import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from anytod.devices.termination import TERMINATED
from anytod.errors import Ended, InputError
from anytod.evaluation.evaluation_set import Protocol
from anytod.evaluation.metrics import Scores
from anytod.evaluation.results import ResultFiles
from anytod.evaluation.run import evaluated_mixture
from anytod.evaluation.scoring import first_name
from anytod.experiment import Experiment
from anytod.files import read_json
from anytod.training.model_dir import FINISHED_FILE
from anytod.training.preparation import dev_mixture


def final_scores(folder: Path, experiment: Experiment, config_text: str) -> Scores | None:
    """Returns the run's last scores, or None unless it finished with exactly this configuration."""
    settings = experiment.training
    mixture, split = dev_mixture(experiment), settings.eval_split
    if settings.eval_at_end:
        mixture, split = evaluated_mixture(experiment), experiment.evaluation.scored_split
    protocol = Protocol(experiment.ablation, system_actions=experiment.evaluation.system_actions)
    if not (name := split and first_name(mixture, split, protocol)):
        raise InputError(f"a sweep compares scores, and {mixture.name} gets none")
    scores = ResultFiles(folder / "inference_eval", name, settings.steps).scores
    try:
        finished = (folder / FINISHED_FILE).read_text("utf-8") == config_text
        return read_json(scores, Scores) if finished else None
    except (FileNotFoundError, InputError):
        return None


def train(flags: Sequence[str]) -> None:
    """Runs `t5x train` in a child process. On SIGTERM, it lets the child save and then exits."""
    command = [sys.executable, "-m", "anytod.cli.t5x", "train", *flags]
    terminated = threading.Event()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:

        def pass_on(*_: object) -> None:
            terminated.set()
            run.terminate()

        previous_handler = signal.signal(signal.SIGTERM, pass_on)
        try:
            status = run.wait()
        finally:
            signal.signal(signal.SIGTERM, previous_handler)
    if terminated.is_set() or status in (TERMINATED, -signal.SIGTERM):
        raise Ended(TERMINATED)
