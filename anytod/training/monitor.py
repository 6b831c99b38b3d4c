"""Reports a run's loss, speed and scores to the terminal and to TensorBoard."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from typing import Self

import numpy as np
from flax.traverse_util import flatten_dict

from anytod.data.batching import Batch
from anytod.devices import cluster
from anytod.evaluation.metrics import Scores
from anytod.progress import progress_bar
from anytod.training.events import Events

_log = logging.getLogger(__name__)

_HEADLINE = ("jga", "user_f1", "system_f1", "bleu")


class Monitor:
    """Adds up each step's loss, tokens and time, and logs their means and any scores."""

    def __init__(
        self, model_dir: Path, first_step: int, last_step: int, counted: Sequence[str]
    ) -> None:
        """`counted` names batch features: the first marks targets, and the rest mark tokens."""
        self._last_step, self._counted = last_step, counted
        leads = cluster.is_leader()
        self._events = Events(model_dir / "tensorboard", first_step + 1) if leads else None
        self._progress = progress_bar()
        self._bar = self._progress.add_task(
            "Training", total=last_step, completed=first_step, note=""
        )
        self._totals = np.zeros(5)

    def __enter__(self) -> Self:
        self._progress.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._progress.stop()
        if self._events:
            self._events.close()

    def stepped(self, batch: Batch, rows: int, loss: float, seconds: float) -> None:
        """Records one step. `batch` is this process's share of a batch that has `rows` rows."""
        features = (batch[name] for name in self._counted)
        counts_per_row = np.array(
            [np.count_nonzero(feature) / len(feature) for feature in features]
        )
        targets, *token_counts = cluster.mean(counts_per_row) * rows
        tokens = sum(token_counts)
        self._totals += np.array([loss, targets, tokens, seconds, 1])
        self._progress.update(self._bar, advance=1, note=f"{tokens / seconds:,.0f} tokens/s")

    def summarize(self, step: int, learning_rate: float) -> None:
        """Logs the means over the steps since the last summary."""
        self._record(step, "train", {**self._means(), "learning_rate": learning_rate})
        self.show(step)
        self._totals = np.zeros(5)

    def show(self, step: int) -> None:
        *_, seconds, steps = self._totals
        left = timedelta(seconds=round((self._last_step - step) * seconds / steps))
        _log.info(
            "step %d/%d  loss %.4f  %.0f tokens/s  %s left",
            *(step, self._last_step, *self._means().values(), left),
        )

    def evaluated(self, step: int, name: str, scores: Scores) -> None:
        scalars = {
            key: value
            for key, value in flatten_dict(scores, sep="/").items()
            if isinstance(value, float) and not key.startswith("domains")
        }
        self._record(step, name, scalars)
        if "turns" in scores and "intervals" in scores:
            shown = [f"{key} {scalars[key]:.1f}" for key in _HEADLINE if key in scalars]
            shown.append(f"({scores['turns']} turns)")
        else:
            shown = [f"{key} {value:.4g}" for key, value in scalars.items()]
        _log.info("step %d  %s: %s", step, name, "  ".join(shown))

    def _means(self) -> dict[str, float]:
        loss, targets, tokens, seconds, _ = self._totals
        return {"loss": loss / targets, "tokens_per_second": tokens / seconds}

    def _record(self, step: int, group: str, scalars: dict[str, float]) -> None:
        if self._events:
            self._events.add(step, {f"{group}/{name}": value for name, value in scalars.items()})
