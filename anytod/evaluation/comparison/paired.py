"""The paired bootstrap (Koehn, 2004), and the turns whose verdicts differ."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

import numpy as np

from anytod.errors import InputError
from anytod.evaluation.comparison.sides import Side
from anytod.evaluation.metrics.actions import weighted_f1
from anytod.evaluation.metrics.bootstrap import Measure, Samples, estimate_from, mean
from anytod.evaluation.predictions import Prediction

RESAMPLES = 10_000

_LABEL_OF_VERDICT: dict[str, Literal["state", "user_actions", "selected"]] = {
    "jga": "state",
    "user_acc": "user_actions",
    "system_acc": "selected",
}

Turns = Sequence[Prediction]


def compare(a: Side, b: Side) -> dict[str, Any]:
    """Every score that both sides have, with B's gain over A."""
    _check_pairs(a, b)
    first, second = list(a.turns.values()), [b.turns[place] for place in a.turns]
    measures = _measures(first), _measures(second)
    shared = [name for name in measures[0] if name in measures[1]]

    def tested(domain: str | None) -> dict[str, Any]:
        items = [n for n, turn in enumerate(first) if domain in (None, turn.get("domain"))]
        dialogues = [first[item]["dialogue"] for item in items]
        names = [n for n in shared if not (domain and n in first[0].get("dialogue_verdicts", ()))]
        tests = {
            name: _test(*(side[name].samples(items, dialogues, RESAMPLES) for side in measures))
            for name in names
        }
        return {name: test for name, test in tests.items() if test}

    if not (scores := tested(None)):
        raise InputError(f"{a.path} and {b.path} have no score in common; are the turns labelled?")
    domains = sorted({turn.get("domain", "") for turn in first} - {""})
    return {
        "dialogues": len({dialogue for dialogue, _ in a.turns}),
        "turns": len(first),
        "scores": scores,
        "domains": {domain: tested(domain) for domain in domains},
        "changed": list(_changed(first, second)),
        "signatures": {"a": a.signatures, "b": b.signatures},
    }


def _check_pairs(a: Side, b: Side) -> None:
    advice = "score both on the same corpus, split and sample"
    for one, other in ((a, b), (b, a)):
        if missing := [place for place in one.turns if place not in other.turns]:
            dialogue, turn = missing[0]
            raise InputError(
                f"{other.path} lacks {len(missing):,} turns of {one.path}, "
                f"such as dialogue {dialogue}, turn {turn}; {advice}"
            )
    for (dialogue, turn), line in a.turns.items():
        if line["utterance"] != b.turns[dialogue, turn]["utterance"]:
            cause = f"has other words in {a.path} than in {b.path}"
            raise InputError(f"dialogue {dialogue}, turn {turn}, {cause}; {advice}")


def _measures(turns: Turns) -> dict[str, Measure]:
    measures = {
        name: mean([turn["verdicts"].get(name) for turn in turns]) for name in turns[0]["verdicts"]
    }
    label: Literal["user_actions", "selected"]
    for name, label in (("user_f1", "user_actions"), ("system_f1", "selected")):
        gold = [turn["gold"][label] or () for turn in turns]
        given = [() if turn["gold"][label] is None else turn[label] or () for turn in turns]
        measures[name] = weighted_f1(gold, given)
    # A verdict on a whole dialogue stands on each of its lines, and must count once.
    last_lines = {turn["dialogue"]: turn for turn in turns}
    for name in turns[0].get("dialogue_verdicts", ()):
        measures[name] = mean(
            [
                turn.get("dialogue_verdicts", {}).get(name)
                if last_lines[turn["dialogue"]] is turn
                else None
                for turn in turns
            ]
        )
    return measures


def _test(a: Samples, b: Samples) -> dict[str, Any] | None:
    """`p` is two-sided: twice the share of resamples on the rarer side of no difference."""
    difference, interval = estimate_from(b - a)
    if difference is None:
        return None
    resampled = np.round(b - a, 9)[1:]
    rarer = min(np.sum(resampled <= 0), np.sum(resampled >= 0))
    p = min(2 * (rarer + 1) / (np.sum(~np.isnan(resampled)) + 1), 1.0)
    scores = {"a": round(float(a[0]), 2), "b": round(float(b[0]), 2)}
    return scores | {"difference": difference, "interval": interval, "p": round(float(p), 4)}


def _changed(first: Turns, second: Turns) -> Iterator[dict[str, Any]]:
    for a, b in zip(first, second, strict=True):
        for name, label in _LABEL_OF_VERDICT.items():
            was, is_now = a["verdicts"].get(name), b["verdicts"].get(name)
            if None not in (was, is_now) and was != is_now:
                yield {
                    "dialogue": a["dialogue"],
                    "turn": a["turn"],
                    "utterance": a["utterance"],
                    "score": name,
                    "right": "b" if is_now else "a",
                    "a": a[label],
                    "b": b[label],
                    "gold": a["gold"][label],
                }
