"""Scores as functions of sums, which makes resampling dialogues one matrix product."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from scipy import sparse

RESAMPLES = 1000

Sums = Float[np.ndarray, "samples statistics"]


@dataclass(frozen=True)
class Measure:
    """A metric, held as statistics that can be summed over any set of turns or dialogues."""

    statistics: sparse.csr_array
    """One row of statistics for each item, which is a turn or a dialogue."""
    combine: Callable[[Sums], Float[np.ndarray, " samples"]]
    """Computes the score of a set of items from the sum of their rows."""

    def estimate(self, items: Sequence[int], dialogues: Sequence[int]) -> tuple[float, list[float]]:
        """The score of these items, and its 95% interval when their dialogues are resampled."""
        _, owners = np.unique(dialogues, return_inverse=True)
        count = owners.max() + 1
        membership = sparse.csr_array(
            (np.ones(len(items)), (owners, items)), shape=(count, self.statistics.shape[0])
        )
        draws = np.random.default_rng(0).multinomial(count, [1 / count] * count, RESAMPLES)
        weights = np.vstack([np.ones(count), draws])
        whole, *resampled = self.combine(weights @ (membership @ self.statistics))
        return round(float(whole), 2), np.percentile(resampled, [2.5, 97.5]).round(2).tolist()


def mean(values: Sequence[float], scale: float = 100) -> Measure:
    rows = np.column_stack([np.array(values, float), np.ones(len(values))])
    return Measure(sparse.csr_array(rows), lambda sums: scale * sums[:, 0] / sums[:, 1])
