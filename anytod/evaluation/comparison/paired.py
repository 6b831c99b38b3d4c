"""The paired bootstrap (Koehn, 2004), and the turns whose verdicts differ."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import numpy as np

from anytod.errors import InputError
from anytod.evaluation.comparison.sides import Side
from anytod.evaluation.metrics.actions import weighted_f1
from anytod.evaluation.metrics.bootstrap import (
    Credit,
    Measure,
    Samples,
    estimate_from,
    marks_in,
    mean,
)
from anytod.evaluation.predictions import Prediction

RESAMPLES = 10_000

_log = logging.getLogger(__name__)

_Label = Literal["state", "user_actions", "selected"]

_SCORES_OF_LABEL: dict[_Label, tuple[str, ...]] = {
    "state": ("jga", "jga_fuzzy", "official_jga", "jaa", "official_jaa"),
    "user_actions": ("user_f1", "user_acc"),
    "selected": ("system_f1", "system_acc", "jaa", "official_jaa", "coverage"),
}
_LABEL_OF_VERDICT: dict[str, _Label] = {
    "jga": "state",
    "user_acc": "user_actions",
    "system_acc": "selected",
}

Turns = Sequence[Prediction]


def compare(a: Side, b: Side) -> dict[str, Any]:
    """Every score that both sides have, with B's gain over A."""
    _check_pairs(a, b)
    first, second = list(a.turns.values()), [b.turns[place] for place in a.turns]
    left_out = _scores_with_other_labels(first, second)

    def tested(domain: str | None) -> dict[str, Any]:
        items = [n for n, turn in enumerate(first) if not domain or domain in _domains(turn)]
        dialogues = [first[item]["dialogue"] for item in items]
        of_a, of_b = (_measures([side[item] for item in items], domain) for side in (first, second))
        tests = {
            name: _test(
                *(
                    one[name].samples(range(len(items)), dialogues, RESAMPLES)
                    for one in (of_a, of_b)
                )
            )
            for name in of_a
            if name in of_b and name not in left_out
        }
        return {name: test for name, test in tests.items() if test}

    if not (scores := tested(None)):
        raise InputError(f"{a.path} and {b.path} have no score in common; are the turns labelled?")
    domains = sorted(set().union(*map(_domains, first)))
    return {
        "dialogues": len({dialogue for dialogue, _ in a.turns}),
        "turns": len(first),
        "scores": scores,
        "domains": {domain: tested(domain) for domain in domains},
        "changed": [one for one in _changed(first, second) if one["score"] not in left_out],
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


def _scores_with_other_labels(first: Turns, second: Turns) -> set[str]:
    """Formats can label a corpus differently, and such scores cannot be set side by side."""
    left_out = set[str]()
    for label, scores in _SCORES_OF_LABEL.items():
        golds = [(a["gold"][label], b["gold"][label]) for a, b in zip(first, second, strict=True)]
        if count := sum(None not in pair and pair[0] != pair[1] for pair in golds):
            _log.warning(
                "The two have other gold labels for %s in %d turns, so these are left out: %s",
                *(label, count, ", ".join(scores)),
            )
            left_out.update(scores)
    return left_out


def _domains(turn: Prediction) -> set[str]:
    return {turn.get("domain", ""), *(frame["service"] for frame in turn.get("frames", ()))} - {""}


def _credit(turn: Prediction, score: str, domain: str | None) -> Credit:
    """What the turn earned in a domain. Each of its frames belongs to a domain of its own."""
    credit = turn["verdicts"].get(score)
    if domain and score == "official_jga":
        marks = zip(marks_in(credit), turn.get("frames", ()), strict=False)
        return [mark for mark, frame in marks if frame["service"] == domain]
    return credit if domain in (None, turn.get("domain")) else None


def _actions(
    turn: Prediction, label: Literal["user_actions", "selected"], domain: str | None
) -> tuple[Sequence[str], Sequence[str]]:
    """The gold and the predicted actions, or none if the turn does not count."""
    gold = turn["gold"][label]
    if gold is None or domain not in (None, turn.get("domain")):
        return (), ()
    return gold, turn[label] or ()


def _measures(turns: Turns, domain: str | None) -> dict[str, Measure]:
    measures = {
        name: mean([_credit(turn, name, domain) for turn in turns]) for name in turns[0]["verdicts"]
    }
    label: Literal["user_actions", "selected"]
    for name, label in (("user_f1", "user_actions"), ("system_f1", "selected")):
        gold, given = zip(*(_actions(turn, label, domain) for turn in turns), strict=True)
        measures[name] = weighted_f1(gold, given)
    if "coverage" in measures:
        sizes = [
            None if _credit(turn, "coverage", domain) is None else len(turn.get("recommended", ()))
            for turn in turns
        ]
        measures["recommended_mean"] = mean(sizes, scale=1)
    # A verdict on a whole dialogue stands on each of its lines, and must count once.
    last_lines = {turn["dialogue"]: turn for turn in turns}
    for name in () if domain else turns[0].get("dialogue_verdicts", ()):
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
