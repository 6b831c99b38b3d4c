"""`--preflight`: finds what would stop a run, on a machine that has none of its devices."""

import os
from pathlib import Path

from anytod.data.source import Source
from anytod.devices.sharding import data_shards
from anytod.errors import InputError
from anytod.evaluation.run import EvaluationRun
from anytod.experiment import Experiment, required_path
from anytod.files import in_bucket, write_whole
from anytod.training.plans.topologies import Topology
from anytod.training.preparation import Preparation, checked_mixture


def check_training(
    experiment: Experiment, source: Source, topology: str | None, on_a_pod: bool
) -> None:
    checked_mixture(experiment)
    _check_output("MODEL_DIR", required_path("MODEL_DIR", experiment.training.model_dir), on_a_pod)
    network = Preparation(experiment, source).recipe.network
    partitioning = experiment.partitioning
    devices = Topology.named(topology).devices if topology else partitioning.model_parallel
    shards = data_shards(partitioning, network, devices)
    experiment.step.check_batch_size(experiment.training.batch_size, shards)


def check_evaluation(
    experiment: Experiment, source: Source, topology: str | None, on_a_pod: bool, infers: bool
) -> None:
    run = EvaluationRun(experiment, source, only_predicts=infers)
    _check_output("INFER_OUTPUT_DIR" if infers else "EVAL_OUTPUT_DIR", run.folder, on_a_pod)
    if topology:
        data_shards(experiment.partitioning, run.model.network, Topology.named(topology).devices)


def _check_output(macro: str, folder: Path, on_a_pod: bool) -> None:
    if in_bucket(folder):
        # The only way to check permission in a bucket is to write a file.
        write_whole(probe := folder / ".preflight", "")
        probe.unlink()
        return
    if on_a_pod:
        raise InputError(f"{macro} is {folder}, which a pod's hosts do not share; use gs://")
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"{macro} is {folder}, and {nearest} is no folder that you can write to")
