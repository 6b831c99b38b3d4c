"""Compiles the train step and the decoding loop for devices that this machine does not have."""

import importlib.util
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass

import jax
from jax.experimental.topologies import get_topology_desc

from anytod.devices.sharding import bytes_on_one_device
from anytod.errors import InputError, first_line
from anytod.experiment import Experiment
from anytod.models.sizing import Sizing
from anytod.training.plans.topologies import Topology
from anytod.training.trainer import Trainer

LIBTPU, VIRTUAL = "libtpu", "virtual CPU devices"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Memory:
    """The bytes that a run needs on each device."""

    compiled_with: str
    state_bytes: int
    training_bytes: int | None
    """The bytes for a step, state included. None if the compiler gave up for lack of memory."""
    evaluation_bytes: int | None
    """The bytes for an evaluation, or None likewise. The training state stays in memory."""


def run_memory(experiment: Experiment, sizing: Sizing, topology: Topology) -> Memory:
    def attempt(method: str) -> Memory:
        # Each attempt needs a new process: JAX sets up devices only once, and libtpu aborts the
        # process on a slice that it does not know.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_compile, method, experiment, sizing, topology).result()

    if importlib.util.find_spec("libtpu"):
        try:
            return attempt(LIBTPU)
        except RuntimeError as error:
            _log.warning("libtpu did not compile the run: %s", first_line(error))
    try:
        return attempt(VIRTUAL)
    except BrokenExecutor as error:
        raise InputError("the compiler was killed, probably for lack of memory here") from error


def _compile(method: str, experiment: Experiment, sizing: Sizing, topology: Topology) -> Memory:
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_compilation_cache", False)
    if method == LIBTPU:
        # Otherwise libtpu asks Google Cloud what machine this is.
        os.environ["TPU_SKIP_MDS_QUERY"] = "true"
        devices = get_topology_desc(platform="tpu", **topology.libtpu_options()).devices
    else:
        jax.config.update("jax_num_cpu_devices", topology.devices)
        devices = jax.devices()
    parts = experiment.optimizer, experiment.step, experiment.partitioning
    trainer = Trainer(sizing.network, *parts, experiment.training.seed, devices)
    params = trainer.template["params"]
    state_bytes = bytes_on_one_device(trainer.template)
    training = _bytes_needed(lambda: trainer.compiled(sizing.batch_shapes()), state_bytes)
    held = state_bytes + sizing.evaluation_copy_bytes(params)
    evaluation = _bytes_needed(lambda: sizing.compile_evaluation(params, trainer.layout), held)
    return Memory(method, state_bytes, training, evaluation)


def _bytes_needed(compiled: Callable[[], jax.stages.Compiled], held: int) -> int | None:
    """Returns the program's peak bytes on a device, or None if the compiler ran out of memory.

    `held` bytes stay on the device while the program runs, whether or not they are its arguments.
    """
    try:
        used = compiled().memory_analysis()
    except jax.errors.JaxRuntimeError as error:
        if "RESOURCE_EXHAUSTED" not in str(error):
            raise
        return None
    assert used
    made = used.output_size_in_bytes - used.alias_size_in_bytes + used.temp_size_in_bytes
    return int(max(held, used.argument_size_in_bytes) + made)
