"""SeqIO metric functions for the `paper` format.

SeqIO's evaluator decodes each example alone, so selection is given the gold state and user actions.
Use these metrics to watch a run in Google's T5X. `t5x eval` gives the scores with the program in
the loop.
"""

from collections.abc import Sequence
from statistics import fmean

from anytod.formats import UnreadableError
from anytod.formats.paper import split_selection, split_tracking


def answer_accuracy(targets: Sequence[str], predictions: Sequence[str]) -> dict[str, float]:
    """The percent of states, user actions and system actions that are exactly right."""
    hits: dict[str, list[bool]] = {}
    for target, prediction in zip(targets, predictions, strict=True):
        predicted = _parts(prediction)
        for name, gold in _parts(target).items():
            hits.setdefault(name, []).append(predicted.get(name) == gold)
    return {name: 100 * fmean(values) for name, values in hits.items()}


def _parts(text: str) -> dict[str, set[str]]:
    try:
        if text.startswith("[selected]"):
            return {"system_acc_on_gold": set(split_selection(text)[0].split())}
        assignments, (*_, actions) = split_tracking(text)
    except UnreadableError:
        return {}
    return {"state_acc": set(map(str.lower, assignments)), "user_acc": set(actions.split())}
