"""Interleaved timings, with medians and spread."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.benchmarking.peers import Side, Timed


@dataclass(frozen=True)
class Timings:
    seconds: dict[str, list[float]]
    outputs: dict[str, list[Any]]

    @classmethod
    def of(cls, sides: Mapping[str, Side], jobs: Sequence[Any]) -> "Timings":
        """The first job only warms up. Each job goes to every side before the next one does."""
        done = [{name: side(job) for name, side in sides.items()} for job in jobs]
        return cls(
            {name: [one[name][0] for one in done[1:]] for name in sides},
            {name: [one[name][1] for one in done] for name in sides},
        )

    @property
    def median(self) -> float:
        """Our seconds."""
        return float(np.median(self.seconds["ours"]))

    def speedup_over(self, library: str = "transformers") -> float:
        """Over its fastest setting: the median of the jobs' ratios."""
        peers = [name for name in self.seconds if name.startswith(library)]
        ratios = [np.divide(self.seconds[peer], self.seconds["ours"]) for peer in peers]
        return round(float(min(map(np.median, ratios))), 2)

    def summary(self) -> dict[str, dict[str, float]]:
        return {name: quartiles(seconds) for name, seconds in self.seconds.items()}


def timed(work: Callable[[Any], Any]) -> Side:
    def side(job: Any) -> Timed:
        started = time.perf_counter()
        output = work(job)
        return time.perf_counter() - started, output

    return side


def quartiles(values: Sequence[float]) -> dict[str, float]:
    found = np.percentile(values, (25, 50, 75)).round(3).tolist()
    return dict(zip(("lower_quartile", "median", "upper_quartile"), found, strict=True))
