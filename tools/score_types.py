"""Gives NLU++'s labelled dates and times to a bot as answers: python tools/score_types.py DIR."""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import anytod
from anytod.agent import Tracker
from anytod.models.loading import load_tracker

_NOW = datetime(2022, 3, 15, 9)
"""The moment that NLU++'s relative dates count from."""

_BOT = """\
slots:
  {kind}: {{description: the {kind}, type: {kind}, ask: "What {kind}?"}}
system_actions:
  done: {{say: Done.}}
"""
_PROGRAM = "def policy(turn): return ['done' if turn.state else 'request_{kind}']"


def labelled_spans(folder: Path, key: str) -> Iterator[tuple[str, dict[str, int]]]:
    for path in sorted(folder.glob("data/*/fold*.json")):
        for turn in json.loads(path.read_bytes()):
            for span in turn.get("slots", {}).values():
                if isinstance(span.get("value"), dict) and key in span["value"]:
                    yield span["text"], span["value"]


def outcomes(folder: Path, kind: str, tracker: Tracker) -> Counter[str]:
    """Dates are compared by day and month, and times by hour and minute, am or pm aside."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "bot.yaml").write_text(_BOT.format(kind=kind))
        Path(scratch, "program.py").write_text(_PROGRAM.format(kind=kind))
        bot = anytod.load(scratch, tracker)
    counts = Counter[str]()
    for text, label in labelled_spans(folder, "day" if kind == "date" else "hour"):
        conversation = bot.conversation(now=_NOW)
        conversation.say("")
        counts[_outcome(conversation.say(text).values.get(kind), label)] += 1
    return counts


def _outcome(value: Any, label: dict[str, int]) -> str:
    if value is None:
        return "asked_again"
    if "day" in label:
        is_right = (value.day, value.month) == (label["day"], label["month"])
    else:
        is_right = (value.hour % 12, value.minute) == (label["hour"] % 12, label["minute"])
    return "right" if is_right else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the corpus's nlupp folder")
    parser.add_argument("--model")
    arguments = parser.parse_args()
    tracker = load_tracker(arguments.model)
    scores = {kind: outcomes(arguments.folder, kind, tracker) for kind in ("date", "time")}
    print(json.dumps(scores, indent=2))


if __name__ == "__main__":
    main()
