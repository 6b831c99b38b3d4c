"""Scores a model on held-out bots: python tools/score_bots.py tools/bots/dev [--model PATH]."""

import argparse
import json
import statistics
import sys
from pathlib import Path

import numpy as np

from anytod.bots import reports, testing
from anytod.bots.bot import Bot
from anytod.bots.folder import Definition
from anytod.models.loading import load_tracker

_KEYS = ("state", "selected", "user_actions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds one folder a bot")
    parser.add_argument("--model")
    arguments = parser.parse_args()

    model, results = load_tracker(arguments.model), []
    for path in sorted(arguments.folder.glob("*/bot.yaml")):
        bot = Definition.read(path.parent)
        results += testing.run_with_model(Bot(bot, model), testing.cases_of(bot))
    for result in results:
        print(*reports.diff_lines(result), sep="\n", file=sys.stderr)

    turns = np.array([len(result.replies) for result in results])
    resampled = np.random.default_rng(0).integers(len(results), size=(1000, len(results)))
    scores, intervals = {}, {}
    for key in _KEYS:
        wrong = [
            sum(difference.key == key for difference in result.differences) for result in results
        ]
        right = turns - wrong
        scores[key] = round(100 * right.sum() / turns.sum(), 1)
        shares = 100 * right[resampled].sum(axis=1) / turns[resampled].sum(axis=1)
        intervals[key] = np.percentile(shares, (2.5, 97.5)).round(1).tolist()
    seconds = statistics.median(reply.seconds for result in results for reply in result.replies)
    totals = {"turns": int(turns.sum()), "median_seconds": seconds, "signature": model.signature}
    print(json.dumps({**scores, "intervals": intervals, **totals}, indent=2))


if __name__ == "__main__":
    main()
