"""`t5x plan`: whether an experiment's train step and its evaluation fit on a TPU slice."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from anytod.devices.sharding import data_shards
from anytod.errors import InputError
from anytod.experiment import Experiment
from anytod.models.registry import FAMILIES
from anytod.models.sizing import Sizing
from anytod.training.plans.compiling import Memory, run_memory
from anytod.training.plans.topologies import GIB, Topology
from anytod.training.preparation import trained_mixture


@dataclass(frozen=True)
class Plan:
    """The memory that an experiment needs on a TPU slice, with advice if it does not fit."""

    topology: str
    devices: int
    device_bytes: int
    parameters: int
    bytes_per_device: int
    """The peak of training and evaluation, or the weights' share if nothing was compiled."""
    training_bytes: int | None = None
    evaluation_bytes: int | None = None
    compiled_with: str | None = None
    fits: bool = False
    reason: str | None = None
    advice: list[str] = field(default_factory=list)


def plan(experiment: Experiment, name: str) -> Plan:
    topology, settings = Topology.named(name), experiment.training
    mixture = trained_mixture(experiment)
    sizing = FAMILIES[mixture.family].sizing(experiment, mixture)
    parameters = sum(array.size for array in sizing.network.param_shapes().values())
    weights, room = 4 * parameters // topology.devices, topology.device_bytes
    weights_only = Plan(name, topology.devices, room, parameters, weights)
    if weights > room:
        # The gradients need as much memory as the weights, which take 4 bytes each.
        least = 2 ** math.ceil(math.log2(2 * 4 * parameters / room))
        reason = f"the weights alone take {in_gib(weights)} a device, of {in_gib(room)}"
        advice = f"take a smaller model, or a slice of at least {least} such devices"
        return replace(weights_only, reason=reason, advice=[advice])
    try:
        shards = data_shards(experiment.partitioning, sizing.network, topology.devices)
        experiment.step.check_batch_size(settings.batch_size, shards)
    except InputError as error:
        advice = "change Partitioning.model_parallel, Step.microbatches or BATCH_SIZE to divide"
        return replace(weights_only, reason=str(error), advice=[advice])

    memory = run_memory(experiment, sizing, topology)
    training, evaluation = memory.training_bytes, memory.evaluation_bytes
    reasons: list[str] = []
    savings: list[str] = []
    if shortfall := _shortfall("a step", training, room):
        reasons.append(shortfall)
        savings += _step_savings(experiment, shards)
    if shortfall := _shortfall("an evaluation", evaluation, room):
        reasons.append(shortfall)
        savings += sizing.evaluation_savings(shards)
    if reasons:
        savings += _savings_for_both(experiment, sizing, shards, memory, room)
    return replace(
        weights_only,
        bytes_per_device=max(memory.state_bytes, training or 0, evaluation or 0),
        training_bytes=training,
        evaluation_bytes=evaluation,
        compiled_with=memory.compiled_with,
        fits=not reasons,
        reason="; ".join(reasons) or None,
        advice=savings,
    )


def in_gib(size: int) -> str:
    return f"{size / GIB:.1f} GiB"


def _shortfall(work: str, needed: int | None, room: int) -> str | None:
    if needed is None:
        return f"the compiler could not fit {work} into {in_gib(room)}"
    return f"{work} takes {in_gib(needed)} a device, of {in_gib(room)}" if needed > room else None


def _step_savings(experiment: Experiment, shards: int) -> Iterator[str]:
    if not experiment.step.rematerialize:
        yield "set Step.rematerialize = True"
    if (most := experiment.training.batch_size // shards) > experiment.step.microbatches:
        yield f"raise Step.microbatches, up to {most}"


def _savings_for_both(
    experiment: Experiment, sizing: Sizing, shards: int, memory: Memory, room: int
) -> Iterator[str]:
    partitioning = experiment.partitioning
    if shards > 1 and not partitioning.shard_embedding_axis and memory.state_bytes > room / 8:
        yield "set Partitioning.shard_embedding_axis = True"
    yield from sizing.network_savings(shards)
    yield "shorten TASK_FEATURE_LENGTHS, or take devices with more memory"
