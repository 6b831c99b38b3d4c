"""`anytod train`."""

import contextlib
import dataclasses
import json
import sys
from argparse import Namespace

from anytod.bots.folder import Definition
from anytod.training.tuning.run import tune


def train(arguments: Namespace) -> None:
    bot = Definition.read(arguments.bot)
    with contextlib.redirect_stdout(sys.stderr):  # The program may print.
        outcome = tune(bot, arguments.steps)
    if arguments.json:
        print(json.dumps({**dataclasses.asdict(outcome), "kept": outcome.is_better}, indent=2))
        return
    before, after = outcome.before, outcome.after
    rows = (
        ("", "Before", "After"),
        (f"Mistakes in {outcome.held_out_turns} held-out turns", before.mistakes, after.mistakes),
        (
            "Mean probability of the right answers",
            f"{before.sureness:.0%}",
            f"{after.sureness:.0%}",
        ),
        (f"Other bots' turns right, of {outcome.general_turns}", before.general, after.general),
    )
    for title, *figures in rows:
        print(f"{title:<42}", *(f"{figure:>6}" for figure in figures))
    if outcome.is_better:
        print(f"Wrote {bot.tuned_adapter}, which chat, test and serve now use.")
    else:
        print("The tuned model is no better, so the bot is unchanged. More examples may help.")
