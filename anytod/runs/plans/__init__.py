"""`t5x plan`: whether an experiment's train step fits on a TPU slice."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from anytod.data.mixtures import mixture_named
from anytod.errors import InputError
from anytod.models.t5 import param_shapes
from anytod.runs.plans.compiling import Memory, step_memory
from anytod.runs.plans.topologies import GIB, Topology
from anytod.runs.settings import Experiment, required


@dataclass(frozen=True)
class Plan:
    topology: str
    devices: int
    device_bytes: int
    parameters: int
    bytes_per_device: int
    """If nothing was compiled, only the float32 weights, spread evenly."""
    compiled_with: str | None = None
    fits: bool = False
    reason: str | None = None
    advice: list[str] = field(default_factory=list)


def plan(experiment: Experiment, name: str) -> Plan:
    topology, settings = Topology.named(name), experiment.training
    mixture = mixture_named(required("MIXTURE_OR_TASK_NAME", settings.task), experiment.ablation)
    description = experiment.description(mixture.format)
    parameters = sum(array.size for array in param_shapes(description.network).values())
    weights, room = 4 * parameters // topology.devices, topology.device_bytes
    found = Plan(name, topology.devices, room, parameters, weights)
    if weights > room:
        # Gradients take as much again.
        least = 2 ** math.ceil(math.log2(2 * 4 * parameters / room))
        reason = f"the weights alone take {in_gib(weights)} a device, of {in_gib(room)}"
        advice = f"take a smaller model, or a slice of at least {least} such devices"
        return replace(found, reason=reason, advice=[advice])
    try:
        shards = experiment.partitioning.data_parallel(description.network, topology.devices)
        experiment.step.check_batch_size(settings.batch_size, shards)
    except InputError as error:
        advice = "change Partitioning.model_parallel, Step.microbatches or BATCH_SIZE to divide"
        return replace(found, reason=str(error), advice=[advice])

    memory = step_memory(experiment, description, topology)
    needed = memory.state_bytes + (memory.working_bytes or 0)
    found = replace(found, bytes_per_device=needed, compiled_with=memory.compiled_with)
    if memory.working_bytes is None:
        reason = f"the compiler could not fit a step into {in_gib(room)}"
    elif needed > room:
        reason = f"a step takes {in_gib(needed)} a device, of {in_gib(room)}"
    else:
        return replace(found, fits=True)
    return replace(found, reason=reason, advice=list(_savings(experiment, shards, memory, room)))


def in_gib(size: int) -> str:
    return f"{size / GIB:.1f} GiB"


def _savings(experiment: Experiment, shards: int, memory: Memory, room: int) -> Iterator[str]:
    step, partitioning = experiment.step, experiment.partitioning
    if shards > 1 and not partitioning.shard_embedding_axis and memory.state_bytes > room / 8:
        yield "set Partitioning.shard_embedding_axis = True"
    if not step.rematerialize:
        yield "set Step.rematerialize = True"
    if (most := experiment.training.batch_size // shards) > step.microbatches:
        yield f"raise Step.microbatches, up to {most}"
    if experiment.network.dtype == "float32":
        yield "set T5Config.dtype = 'bfloat16'"
    if shards % 2 == experiment.network.num_heads % (2 * partitioning.model_parallel) == 0:
        yield f"set Partitioning.model_parallel = {2 * partitioning.model_parallel}"
    yield "shorten TASK_FEATURE_LENGTHS, or take devices with more memory"
