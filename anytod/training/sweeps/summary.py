"""Means and intervals over a sweep's runs."""

import io
import statistics
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from matplotlib.figure import Figure
from scipy import stats

from anytod.evaluation.metrics import Scores
from anytod.training.sweeps.grid import Point


@dataclass(frozen=True)
class Estimate:
    """A mean score, with its 95% interval if there is one."""

    mean: float
    interval: tuple[float, float] | None


@dataclass(frozen=True)
class Row:
    """The scores of a group of runs that differ only in the axes that are averaged over."""

    settings: Point
    runs: int
    finished: int
    scores: dict[str, Estimate | None]
    signatures: list[str]
    """Each finished run's signature, which also has any caveat about its data."""

    @property
    def label(self) -> str:
        return ", ".join(f"{name}={value}" for name, value in self.settings.items()) or "all"


def summarize(
    runs: Sequence[tuple[Point, Scores | None]], mean_over: Collection[str], metrics: Sequence[str]
) -> list[Row]:
    """Makes one row for each group of runs that differ only in the axes of `mean_over`."""
    groups: dict[tuple[tuple[str, str], ...], list[Scores | None]] = {}
    for point, scores in runs:
        kept = tuple(pair for pair in point.items() if pair[0] not in mean_over)
        groups.setdefault(kept, []).append(scores)
    rows = []
    for settings, group in groups.items():
        finished = list(filter(None, group))
        estimates = {metric: _estimate(finished, metric) for metric in metrics}
        signatures = [scores.get("signature", "") for scores in finished]
        rows.append(Row(dict(settings), len(group), len(finished), estimates, signatures))
    return rows


def plot(rows: Sequence[Row]) -> bytes:
    """A PNG with a panel for each metric."""
    metrics = list(rows[0].scores)
    figure = Figure((3.5 * len(metrics), min(0.8 + 0.35 * len(rows), 100)))
    panels = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
    for panel, metric in zip(panels, metrics, strict=True):
        for place, row in enumerate(rows):
            if estimate := row.scores[metric]:
                panel.plot(estimate.mean, place, "o", color="C0")
                panel.plot(estimate.interval or [], [place] * len(estimate.interval or []), "C0")
        panel.set_xlabel(metric)
    panels[0].set_yticks(range(len(rows)), [row.label for row in rows], parse_math=False)
    panels[0].set_ylim(len(rows) - 0.5, -0.5)
    figure.savefig(image := io.BytesIO(), format="png", bbox_inches="tight")
    return image.getvalue()


def _estimate(runs: Sequence[Scores], metric: str) -> Estimate | None:
    """Returns the mean with a 95% interval: Student's t over runs, or a single run's bootstrap."""
    # A task's own metric may have a slash in its name.
    group, _, name = ("", "", metric) if runs and metric in runs[0] else metric.rpartition("/")
    parts = [scores.get(group, {}) if group else scores for scores in runs]
    parts = [part for part in parts if part.get(name) is not None]
    if not parts:
        return None
    values = [part[name] for part in parts]
    if len(values) == 1:
        return Estimate(values[0], parts[0].get("intervals", {}).get(name))
    mean = statistics.fmean(values)
    half_width = float(stats.t.ppf(0.975, len(values) - 1) * stats.sem(values))
    low, high = mean - half_width, mean + half_width
    # A dialogue's scores are percentages. A task's own metric can be anything.
    is_percent = "intervals" in parts[0]
    return Estimate(mean, (max(low, 0.0), min(high, 100.0)) if is_percent else (low, high))
