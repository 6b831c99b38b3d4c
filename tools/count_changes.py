"""Counts how each change of the gold state was tracked, in an evaluation's predictions."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from anytod.cli import process
from anytod.dialogue import inform

State = Mapping[str, str]


def count(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    parser.add_argument("predictions", type=Path, help="a predictions.jsonl of `t5x eval`")
    lines = map(json.loads, parser.parse_args(argv).predictions.read_bytes().splitlines())
    counts: Counter[str] = Counter()
    for _, turns in groupby(lines, lambda line: line["dialogue"]):
        counts.update(_kinds(turns))
    print(json.dumps(counts, indent=2, sort_keys=True))


def _kinds(turns: Iterator[dict[str, Any]]) -> Iterator[str]:
    gold_before: State = {}
    before: State = {}
    for turn in turns:
        gold, state = turn["gold"]["state"], turn["state"]
        for slot, value in gold.items() - gold_before.items():
            source = "said" if inform(slot) in turn["gold"]["user_actions"] else "taken over"
            if state.get(slot, "").lower() == value.lower():
                yield f"{source}, right"
            else:
                yield f"{source}, {'missed' if state.get(slot) == before.get(slot) else 'wrong'}"
        yield from ("extra" for slot, _ in state.items() - before.items() if slot not in gold)
        gold_before, before = gold, state


if __name__ == "__main__":
    sys.exit(process.run("count_changes", count, None))
