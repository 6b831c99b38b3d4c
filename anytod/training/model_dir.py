"""A run's folder, which belongs to one experiment."""

import contextlib
import dataclasses
import hashlib
import json
import logging
import math
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import filelock
import numpy as np

from anytod.devices import cluster
from anytod.devices.network import Params
from anytod.errors import InputError
from anytod.experiment import Experiment
from anytod.files import cache_folder, read_json, resolved, write_whole
from anytod.settings import Settings
from anytod.weights.checkpoints import Checkpoint

VERSION = 1

Identity = dict[str, Any]

FINISHED_FILE = "finished.gin"
"""A copy of the configuration, written when all training and evaluation is done."""

_IDENTITY_FILE = "experiment.json"
_DEFINING_SETTINGS = (
    "task",
    "lengths",
    "batch_size",
    "seed",
    "data_seed",
    "split",
    "pack",
    "initial_checkpoint",
    "vocabulary",
    "tracking_share",
    "selection_share",
    "override_share",
)
_FREE_TO_CHANGE = (
    "Optimizer.decay_steps",
    "Step.microbatches",
    "Step.rematerialize",
    "Step.scan_layers",
    "Step.bfloat16_products",
    "Step.fused_attention",
)


@contextlib.contextmanager
def claimed(model_dir: Path) -> Iterator[None]:
    """Locks the folder, after waiting for any other run on this machine that trains in it."""
    name = hashlib.sha256(os.fsencode(resolved(model_dir))).hexdigest()
    lock = filelock.FileLock(cache_folder() / "locks" / name)
    if cluster.is_leader():
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            logging.getLogger(__name__).warning("Waiting for another run to leave %s", model_dir)
            lock.acquire()
    try:
        cluster.wait_for_all("claiming MODEL_DIR")
        yield
    finally:
        lock.release()


def check_owner(model_dir: Path, identity: Identity) -> None:
    """Refuses a folder that another experiment has written to."""
    advice = "choose another MODEL_DIR, or delete this one"
    if not (model_dir / _IDENTITY_FILE).exists():
        used = Checkpoint.all_in(model_dir) or Checkpoint.find(model_dir)
        if used or (model_dir / "config.gin").exists():
            raise InputError(f"{model_dir} holds a run with no {_IDENTITY_FILE}; {advice}")
        return
    stored = read_json(model_dir / _IDENTITY_FILE, Identity)
    if stored.get("version") != VERSION:
        raise InputError(f"{model_dir / _IDENTITY_FILE}: its version needs a newer anytod")
    stored.setdefault("Ablation.program", None)
    stored.setdefault("Training.tracking_share", 1.0)
    for name, value in identity.items():
        # A setting that is newer than the folder cannot disagree with it.
        if stored.get(name, value) != value:
            raise InputError(
                f"{model_dir} holds another experiment: {name} is {stored[name]!r} there "
                f"and {value!r} here; {advice}"
            )


def begin_run(
    model_dir: Path, identity: Identity, config_text: str, params: Params, trained: Params
) -> None:
    cluster.wait_for_all("reading MODEL_DIR")
    if cluster.is_leader():
        _describe_run(model_dir, identity, config_text, params, trained)
    cluster.wait_for_all("writing MODEL_DIR")
    if cluster.mean(np.array([not (model_dir / _IDENTITY_FILE).exists()]))[0]:
        raise InputError(f"not every process sees the same {model_dir}; use a bucket")


def _describe_run(
    model_dir: Path, identity: Identity, config_text: str, params: Params, trained: Params
) -> None:
    model_dir.mkdir(parents=True, exist_ok=True)
    (model_dir / FINISHED_FILE).unlink(missing_ok=True)
    if not (model_dir / _IDENTITY_FILE).exists():
        write_whole(model_dir / _IDENTITY_FILE, json.dumps(identity, indent=2) + "\n")
    write_whole(model_dir / "config.gin", config_text)
    lines = [
        f"Parameters: {_count(params):,}",
        f"Trained: {_count(trained):,}",
        "",
        *(
            f"{name:<72} {array.shape!s:<14} {'trained' if name in trained else 'frozen':<8} "
            f"sharded {tuple(array.sharding.spec)}"
            for name, array in params.items()
        ),
    ]
    (model_dir / "model-info.txt").write_text("\n".join(lines) + "\n")


def prune(model_dir: Path, newest: int, scores: Mapping[int, float]) -> None:
    """Deletes all checkpoints except the `newest` latest and the one with the highest score."""
    checkpoints = {
        checkpoint.step(): checkpoint for checkpoint in Checkpoint.finished_in(model_dir)
    }
    best = max((step for step in checkpoints if step in scores), key=scores.__getitem__, default=-1)
    for step in list(checkpoints)[:-newest]:
        if step != best:
            checkpoints[step].delete()


def identity_of(
    experiment: Experiment, network: Settings, fingerprints: Mapping[str, str | None]
) -> Identity:
    """The settings that decide the weights at a given step. The run's length is not among them."""
    identity: Identity = {"version": VERSION}
    identity |= {
        f"the prepared {corpus}": fingerprint for corpus, fingerprint in fingerprints.items()
    }
    identity |= {
        f"Training.{name}": getattr(experiment.training, name) for name in _DEFINING_SETTINGS
    }
    ablation = experiment.ablation.in_training()
    for part in (network, experiment.optimizer, experiment.step, ablation):
        identity |= {f"{type(part).__name__}.{k}": v for k, v in dataclasses.asdict(part).items()}
    if ablation.program:  # What the file holds matters, and not where it lies.
        identity["Ablation.program"] = ablation.labels[-1]
    return {name: value for name, value in identity.items() if name not in _FREE_TO_CHANGE}


def _count(params: Params) -> int:
    return sum(math.prod(array.shape) for array in params.values())
