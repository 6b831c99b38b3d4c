"""The processes of one run. Every process must call these functions in the same order."""

import jax
import numpy as np
from jax.experimental import multihost_utils

from anytod.errors import InputError, first_line


def join(coordinator: str | None, count: int | None, index: int | None) -> None:
    """Connects to the run's other processes. On a TPU pod, JAX fills in arguments that are None."""
    # A run handles SIGTERM itself, in the same way for one process as for many.
    jax.config.update("jax_enable_preemption_service", False)
    try:
        jax.distributed.initialize(coordinator, count, index)
    except (ValueError, RuntimeError) as error:
        raise InputError(f"cannot join the other processes: {first_line(error)}") from error


def is_leader() -> bool:
    """The leader writes every file, except the checkpoint shards that other processes hold."""
    return jax.process_index() == 0


def wait_for_all(name: str) -> None:
    if jax.process_count() > 1:
        multihost_utils.sync_global_devices(name)


def mean(numbers: np.ndarray) -> np.ndarray:
    """The mean of each number over all the processes."""
    if jax.process_count() == 1:
        return numbers
    return np.asarray(multihost_utils.process_allgather(numbers.astype(np.float32)).mean(axis=0))
