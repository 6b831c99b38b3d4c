"""`anytod compare`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from anytod.cli import tables
from anytod.errors import find
from anytod.evaluation import comparison


def compare(arguments: Namespace) -> None:
    result = comparison.compare(*map(comparison.Side.read, (arguments.a, arguments.b)))
    if metric := arguments.by_domain:
        find("score", metric, result["scores"])
    if arguments.json:
        print(json.dumps(result, indent=2))
        return
    print(f"A: {arguments.a}\nB: {arguments.b}")
    print(f"{result['turns']:,} turns of {result['dialogues']:,} dialogues")
    _print_tests(result["scores"], "")
    if metric:
        domains = result["domains"].items()
        _print_tests({name: tests[metric] for name, tests in domains if metric in tests}, metric)
    _print_changes(result["changed"], arguments.turns)
    for side, signatures in result["signatures"].items():
        for signature in signatures:
            print(f"{side.upper()}: {signature}")


def _print_tests(tests: Mapping[str, Any], title: str) -> None:
    def gain(test: Mapping[str, Any]) -> str:
        return "{:+.1f} ({:+.1f} to {:+.1f})".format(test["difference"], *test["interval"])

    columns = {
        "A": {name: f"{test['a']:.1f}" for name, test in tests.items()},
        "B": {name: f"{test['b']:.1f}" for name, test in tests.items()},
        "B - A (95% interval)": {name: gain(test) for name, test in tests.items()},
        "p": {name: f"{test['p']:.4f}" for name, test in tests.items()},
    }
    tables.print_columns(columns, title)


def _print_changes(changed: Sequence[Mapping[str, Any]], most: int) -> None:
    counts = Counter((change["score"], change["right"]) for change in changed)
    for score in dict.fromkeys(score for score, _ in counts):
        print(f"{score}: B mends {counts[score, 'b']} turns, and breaks {counts[score, 'a']}")
    if not changed:
        print("No turn's verdict changed.")
    for change in changed[:most]:
        print(f"\nDialogue {change['dialogue']}, turn {change['turn']}: {change['utterance']!r}")
        for side in ("a", "b"):
            verdict = "right" if side == change["right"] else "wrong"
            print(f"  {side.upper()}, {verdict} in {change['score']}: {_shown(change[side])}")
    if len(changed) > most:
        print(f"\n{len(changed) - most:,} more changes: raise --turns, or see --json")
    print()


def _shown(labels: Mapping[str, str] | Sequence[str]) -> str:
    if isinstance(labels, Mapping):
        labels = [f"{slot} = {value!r}" for slot, value in labels.items()]
    return ", ".join(labels) or "nothing"
