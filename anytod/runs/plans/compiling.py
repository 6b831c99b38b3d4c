"""Compiles the train step for devices that this machine does not have."""

import importlib.util
import logging
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass

import jax
from jax.experimental.topologies import get_topology_desc

from anytod.engine.checkpoints import Description
from anytod.engine.trainer import Trainer
from anytod.errors import InputError, first_line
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
    working_bytes: int | None
    """None if the compiler gave up for lack of memory."""


def step_memory(experiment: Experiment, description: Description, topology: Topology) -> Memory:
    def attempt(method: str) -> Memory:
        # A process sets its devices up once, and libtpu aborts it on a slice that it does not know.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_compile, method, experiment, description, topology).result()

    if importlib.util.find_spec("libtpu"):
        try:
            return attempt(LIBTPU)
        except RuntimeError as error:
            _log.warning("libtpu did not compile the step: %s", first_line(error))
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
    state_bytes = sum(
        leaf.update(shape=leaf.sharding.shard_shape(leaf.shape)).size * leaf.dtype.itemsize
        for leaf in jax.tree.leaves(trainer.template)
    )
    lengths = {"encoder": description.input_length, "decoder": description.target_length}
    batch = {
        name: (experiment.training.batch_size, lengths[name.partition("_")[0]])
        for name in (*FEATURES, "decoder_target_tokens", "decoder_loss_weights")
    }
    try:
        used = trainer.compiled(batch).memory_analysis()
    except jax.errors.JaxRuntimeError as error:
        if "RESOURCE_EXHAUSTED" not in str(error):
            raise
        return Memory(method, state_bytes, None)
    assert used
    held = used.argument_size_in_bytes + used.output_size_in_bytes - used.alias_size_in_bytes
    return Memory(method, state_bytes, held + used.temp_size_in_bytes - state_bytes)
