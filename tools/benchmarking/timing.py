"""Interleaved timings, with medians and spread."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.benchmarking.peers import Side, Timed


@dataclass(frozen=True)
class Timings:
    """The seconds and the outputs of each side of a comparison, for the same jobs."""

    seconds: dict[str, list[float]]
    outputs: dict[str, list[Any]]

    @classmethod
    def of(cls, sides: Mapping[str, Side], jobs: Sequence[Any]) -> "Timings":
        """Gives each job to every side in turn. The first job is a warm-up, and is not timed."""
        done = [{name: side(job) for name, side in sides.items()} for job in jobs]
        by_side = {name: [results[name] for results in done] for name in sides}
        return cls(
            {name: [seconds for seconds, _ in runs[1:]] for name, runs in by_side.items()},
            {name: [output for _, output in runs] for name, runs in by_side.items()},
        )

    @property
    def median(self) -> float:
        """The median seconds that our side took for a job."""
        return float(np.median(self.seconds["ours"]))

    def speedup_over(self, library: str = "transformers") -> float:
        """Returns our median speed-up per job, against the library's fastest setting."""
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
    points = np.percentile(values, (25, 50, 75)).round(3).tolist()
    return dict(zip(("lower_quartile", "median", "upper_quartile"), points, strict=True))
