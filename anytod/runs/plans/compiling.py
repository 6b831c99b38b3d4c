"""Compiles the train step and the decoding loop for devices that this machine does not have."""

import importlib.util
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import jax
from jax.experimental.topologies import get_topology_desc

from anytod.engine.checkpoints import Description
from anytod.engine.trainer import Trainer
from anytod.errors import InputError, first_line
from anytod.formats import FORMATS
from anytod.models.decoding import BatchGenerator
from anytod.models.t5 import FEATURES
from anytod.runs.plans.topologies import Topology
from anytod.runs.settings import Experiment

LIBTPU, VIRTUAL = "libtpu", "virtual CPU devices"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Memory:
    """Of one device."""

    compiled_with: str
    state_bytes: int
    training_bytes: int | None
    """With the state. None if the compiler gave up for lack of memory."""
    evaluation_bytes: int | None
    """Likewise: a run holds its state while it evaluates."""


def run_memory(experiment: Experiment, description: Description, topology: Topology) -> Memory:
    def attempt(method: str) -> Memory:
        # A process sets its devices up once, and libtpu aborts it on a slice that it does not know.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_compile, method, experiment, description, topology).result()

    if importlib.util.find_spec("libtpu"):
        try:
            return attempt(LIBTPU)
        except RuntimeError as error:
            _log.warning("libtpu did not compile the run: %s", first_line(error))
    try:
        return attempt(VIRTUAL)
    except BrokenExecutor as error:
        raise InputError("the compiler was killed, probably for lack of memory here") from error


def _compile(
    method: str, experiment: Experiment, description: Description, topology: Topology
) -> Memory:
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_compilation_cache", False)
    if method == LIBTPU:
        os.environ["TPU_SKIP_MDS_QUERY"] = "true"  # It would ask Google Cloud what machine this is.
        devices = get_topology_desc(platform="tpu", **topology.libtpu_options()).devices
    else:
        jax.config.update("jax_num_cpu_devices", topology.devices)
        devices = jax.devices()
    parts = experiment.optimizer, experiment.step, experiment.partitioning
    trainer = Trainer(description.network, *parts, experiment.training.seed, devices)
    lengths = {"encoder": description.input_length, "decoder": description.target_length}
    batch = {
        name: (experiment.training.batch_size, lengths[name.partition("_")[0]])
        for name in (*FEATURES, "decoder_target_tokens", "decoder_loss_weights")
    }
    state_bytes = _bytes_of(trainer.template)
    training = _bytes_needed(lambda: trainer.compiled(batch), state_bytes)
    evaluation = _evaluation_bytes(experiment, description, trainer)
    return Memory(method, state_bytes, training, evaluation)


def _evaluation_bytes(
    experiment: Experiment, description: Description, trainer: Trainer
) -> int | None:
    decoding, params = experiment.decoding, trainer.template["params"]
    weights = {name: shape for name, shape in params.items() if "/lora_" not in name}
    # Folding LoRA in makes a copy of each matrix that it adapts, and halving makes one of all.
    adapted = [name.replace("/lora_a", "/kernel") for name in params if name.endswith("/lora_a")]
    copies = _bytes_of([weights[name] for name in adapted])
    on_host = description.format in FORMATS and FORMATS[description.format].blockwise
    if decoding.halves(description.network, on_host):
        copies += _bytes_of(weights) // 2
    if on_host:  # That search is not one program. It holds as much, with every row on each shard.
        decoding = replace(decoding, batch_size=decoding.batch_size * trainer.layout.data_parallel)
    generator = BatchGenerator(
        description.network,
        weights.items(),
        replace(decoding, half_weights=False),
        description.input_length,
        description.target_length,
        trainer.layout.mesh,
    )
    held = _bytes_of(trainer.template) + copies
    return _bytes_needed(lambda: generator.compiled(decoding.constrained), held)


def _bytes_of(shapes: Any) -> int:
    """On one device."""
    return sum(
        leaf.update(shape=leaf.sharding.shard_shape(leaf.shape)).size * leaf.dtype.itemsize
        for leaf in jax.tree.leaves(shapes)
    )


def _bytes_needed(compiled: Callable[[], jax.stages.Compiled], held: int) -> int | None:
    """`held` is on the device while the program runs, whether it is an argument or not."""
    try:
        used = compiled().memory_analysis()
    except jax.errors.JaxRuntimeError as error:
        if "RESOURCE_EXHAUSTED" not in str(error):
            raise
        return None
    assert used
    made = used.output_size_in_bytes - used.alias_size_in_bytes + used.temp_size_in_bytes
    return int(max(held, used.argument_size_in_bytes) + made)
