"""Scores as functions of sums, which makes resampling dialogues one matrix product."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from scipy import sparse

RESAMPLES = 1000

Sums = Float[np.ndarray, "samples statistics"]
Samples = Float[np.ndarray, " samples"]
Estimate = tuple[float, list[float]] | tuple[None, None]

Credit = bool | float | Sequence[float] | None
"""What a turn earned: one mark, a mark for each of its pieces, or None if it cannot be marked."""


@dataclass(frozen=True)
class Measure:
    """A metric, held as statistics that can be summed over any set of turns or dialogues."""

    statistics: sparse.csr_array
    """One row of statistics for each item, which is a turn or a dialogue."""
    combine: Callable[[Sums], Samples]
    """Computes the score of a set of items from the sum of their rows, or NaN if it has none."""

    def estimate(self, items: Sequence[int], dialogues: Sequence[Hashable]) -> Estimate:
        """The score of these items, and its 95% interval when their dialogues are resampled."""
        return estimate_from(self.samples(items, dialogues)) if items else (None, None)

    def samples(
        self, items: Sequence[int], dialogues: Sequence[Hashable], resamples: int = RESAMPLES
    ) -> Samples:
        """The items' score, then that of each resample. Equal `dialogues` get equal resamples."""
        numbers = {name: number for number, name in enumerate(dict.fromkeys(dialogues))}
        owners, count = [numbers[name] for name in dialogues], len(numbers)
        membership = sparse.csr_array(
            (np.ones(len(items)), (owners, items)), shape=(count, self.statistics.shape[0])
        )
        draws = np.random.default_rng(0).multinomial(count, [1 / count] * count, resamples)
        weights = np.vstack([np.ones(count), draws])
        with np.errstate(invalid="ignore"):
            return self.combine(weights @ (membership @ self.statistics))


def estimate_from(samples: Samples) -> Estimate:
    """A resample that holds nothing to score is left out of the interval."""
    if np.isnan(samples[0]):
        return None, None
    return round(float(samples[0]), 2), np.nanpercentile(samples[1:], [2.5, 97.5]).round(2).tolist()


def mean(credits: Sequence[Credit], scale: float = 100) -> Measure:
    """The mean of all marks. A turn with several marks weighs as many."""
    rows = np.array([(sum(marks), len(marks)) for marks in map(marks_in, credits)], float)
    return Measure(sparse.csr_array(rows), lambda sums: scale * sums[:, 0] / sums[:, 1])


def marks_in(credit: Credit) -> Sequence[float]:
    if credit is None:
        return ()
    return credit if isinstance(credit, Sequence) else (credit,)
