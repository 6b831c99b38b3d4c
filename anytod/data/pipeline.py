"""Grain's datasets: tasks are shuffled, mixed at their rates and packed into batches."""

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import grain
import numpy as np

from anytod.data.batching import to_batch
from anytod.data.examples import Example, plain_example
from anytod.data.text_tasks import Lengths, Pair, TextTask
from anytod.data.token_store import TokenStore
from anytod.errors import InputError

Batches: TypeAlias = grain.IterDataset[dict[str, np.ndarray]]

# Packing more rows at once does not fill them any better.
_ROWS_PACKED_AT_ONCE = 64
# Starting to read a task takes as long as reading a thousand examples.
_EXAMPLES_A_ROUND = 10_000
# The train loop makes the next batch while the devices work, so Grain needs no threads.
_IN_THIS_THREAD = grain.ReadOptions(num_threads=0, prefetch_buffer_size=0)


def stored_examples(store: TokenStore | Sequence[Example], seed: int) -> grain.IterDataset[Example]:
    """Repeats the examples forever, in a new order each epoch."""
    return grain.MapDataset.source(store).shuffle(seed).repeat().to_iter_dataset(_IN_THIS_THREAD)


class TextExamples(grain.IterDataset[Example]):
    """A text task's examples, repeated forever with a new order and new random draws each epoch."""

    def __init__(self, task: TextTask, split: str, lengths: Lengths, seed: int) -> None:
        super().__init__()
        self.task, self.split, self.lengths, self.seed = task, split, lengths, seed

    def __iter__(self) -> grain.DatasetIterator[Example]:
        return _TextIterator(self)


class _TextIterator(grain.DatasetIterator[Example]):
    """Reads in rounds of one epoch, or of several short ones. Resuming repeats only one round."""

    def __init__(self, examples: TextExamples) -> None:
        super().__init__()
        self._dataset = examples
        self.set_state({"round": 0, "epochs": 1, "read": 0})

    def get_state(self) -> dict[str, Any]:
        return {"round": self._round, "epochs": self._epochs, "read": self._read}

    def set_state(self, state: dict[str, Any]) -> None:
        self._round, self._epochs, self._read = state["round"], state["epochs"], state["read"]
        self._pairs: Iterator[Pair] | None = None

    def __next__(self) -> Example:
        task, split = self._dataset.task, self._dataset.split
        if self._pairs is None:
            seed = seed_from(self._dataset.seed, self._round)
            self._pairs = task.shuffled(
                split, self._dataset.lengths, seed, self._epochs, self._read
            )
        if pair := next(self._pairs, None):
            self._read += 1
            return plain_example(*pair)
        if not self._read:
            raise InputError(f"the {split} split of {task.name} has no examples")
        epochs = math.ceil(_EXAMPLES_A_ROUND * self._epochs / self._read)
        self.set_state({"round": self._round + 1, "epochs": epochs, "read": 0})
        return next(self)


def packed_batches(
    rated: Sequence[tuple[grain.IterDataset[Example], float]],
    lengths: Lengths,
    batch_size: int,
    seed: int,
    own_rows: Sequence[int],
    pack: bool = True,
) -> Batches:
    """Mixes the datasets at their rates, and packs their examples into batches.

    Every process packs the whole batch and keeps `own_rows`, so the order is the same on any mesh.
    """
    datasets, rates = zip(*rated, strict=True)
    rows = grain.experimental.FirstFitPackIterDataset(
        grain.IterDataset.mix(datasets, rates).map(_with_sizes),
        length_struct={"inputs": lengths[0], "targets": lengths[1]},
        num_packing_bins=_ROWS_PACKED_AT_ONCE,
        seed=seed,
        meta_features=["examples"],
        max_sequences_per_bin=None if pack else 1,
    )

    def own_share(batch_rows: Sequence[Any]) -> dict[str, np.ndarray]:
        return to_batch([batch_rows[number]["examples"] for number in own_rows], lengths)

    return rows.batch(batch_size, batch_fn=own_share)


def numbered_batches(batch_at: Callable[[int], dict[str, np.ndarray]], first: int) -> Batches:
    """Endless batches from a function of the batch's number, so that a run resumes exactly."""
    numbers = grain.MapDataset.range(first, sys.maxsize)
    return numbers.map(batch_at).to_iter_dataset(_IN_THIS_THREAD)


def seed_from(*numbers: int) -> int:
    """Mixes the numbers into one seed, small enough that TensorFlow can add to it."""
    return int(np.random.default_rng(numbers).integers(2**30))


def _with_sizes(example: Example) -> dict[str, Any]:
    """Gives Grain stand-ins to pack, so that a process reads only the tokens of its own rows."""
    sizes = {"inputs": len(example.inputs), "targets": len(example.targets)}
    return {"examples": example, **{side: np.ones(size, np.int8) for side, size in sizes.items()}}
