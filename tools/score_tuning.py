"""Measures what `anytod train` gains on dev bots: python tools/score_tuning.py NAME...

A copy of each bot learns from its 30 turns in `bots/lessons`. The bot's own conversations, which
the copy never sees, are then scored with the shipped model and with the one that the copy kept.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from anytod.bots import testing
from anytod.bots.bot import Bot, tracker_for
from anytod.bots.folder import Definition
from anytod.training.tuning.turns import labelled_turns

_BOTS = Path(__file__).parent / "bots"


def errors(bot: Definition, model: str) -> dict[str, int]:
    """Counts wrong turns after the labelled history, and when the bot talks on its own state."""
    tracker = tracker_for(bot, model)
    results = testing.run_with_model(Bot(bot, tracker), testing.cases_of(bot))
    return {
        "misheard": sum(turn.mistakes(bot, tracker) > 0 for turn in labelled_turns(bot)),
        "failed_in_tests": sum(len({one.turn for one in result.differences}) for result in results),
    }


def measured(name: str) -> dict[str, Any]:
    bot = Definition.read(_BOTS / "dev" / name)
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(bot.folder, Path(scratch, name), ignore=lambda *_: ["tests"])
        (copy / "tests").mkdir()
        shutil.copy(_BOTS / "lessons" / f"{name}.yaml", copy / "tests")
        command, started = Path(sys.executable).with_name("anytod"), time.monotonic()
        report = json.loads(subprocess.check_output([command, "train", copy, "--json"]))
        seconds = round(time.monotonic() - started)
        kept = str(copy / bot.tuned_adapter.name) if report["kept"] else "shipped"
        scores = {"before": errors(bot, "shipped"), "after": errors(bot, kept)}
    turns = sum(len(case.expectations) for case in testing.cases_of(bot))
    return {"bot": name, "turns": turns, **scores, "seconds": seconds, "report": report}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=[path.stem for path in _BOTS.glob("lessons/*")])
    for name in parser.parse_args().names:
        print(json.dumps(measured(name)), flush=True)


if __name__ == "__main__":
    main()
