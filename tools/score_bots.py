"""Scores a model on held-out bots: python tools/score_bots.py tools/bots/dev [--model PATH]."""

import argparse
import json
import statistics
import sys
from pathlib import Path

import numpy as np

from anytod.agent import Tracker
from anytod.agent.tracker import NoModel
from anytod.bots import reports, testing
from anytod.bots.bot import Bot
from anytod.bots.folder import Definition
from anytod.formats import TextTracker
from anytod.formats.ask import AskFormat
from anytod.formats.ask.thresholds import Thresholds
from anytod.models.loading import load_tracker
from anytod.models.t5.config import Decoding
from anytod.models.t5.jax_model import JaxModel
from anytod.models.t5.shipped import FOR_BOTS
from anytod.models.t5.weight_files.adapters import Adapter

_KEYS = ("state", "selected", "user_actions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds one folder a bot")
    parser.add_argument("--model", help="a model's path, or program for no model")
    slowly = "run the shipped model in float32, and ask about every slot of every message"
    parser.add_argument("--no-speed-ups", action="store_true", help=slowly)
    arguments = parser.parse_args()

    model: Tracker
    if arguments.no_speed_ups:
        model = _without_speed_ups()
    else:
        model = NoModel() if arguments.model == "program" else load_tracker(arguments.model)
    results = []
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


def _without_speed_ups() -> Tracker:
    model = JaxModel.load(Adapter(FOR_BOTS), Decoding(batch_size=8))
    # With these, no screen drops a slot and no bare answer ends a turn early.
    thorough = Thresholds(screen=0.0, bare=2.0)
    model.format = AskFormat(model.format.count_tokens, model.format.input_limit, thorough)
    return TextTracker(model)


if __name__ == "__main__":
    main()
