"""Accuracy and F1 of user and system actions."""

from collections.abc import Collection, Sequence

import numpy as np
from scipy import sparse

from anytod.evaluation.metrics.bootstrap import Measure, Sums
from anytod.evaluation.metrics.turns import ScoredTurn


def user_actions_are_right(turn: ScoredTurn) -> bool:
    same = set(turn.predicted.user_actions) == set(turn.gold.user_actions)
    return same and turn.predicted.tracking_read


def system_actions_are_right(turn: ScoredTurn) -> bool:
    same = set(turn.predicted.selected) == set(turn.gold.system_actions)
    return same and turn.predicted.selection_read


def is_covered(turn: ScoredTurn) -> bool:
    return set(turn.gold.system_actions) <= set(turn.predicted.recommended)


def without_inform(turn: ScoredTurn, actions: Collection[str]) -> set[str]:
    return set(actions) - {action.name for action in turn.dialogue.schema.inform_actions}


def weighted_f1(gold: Sequence[Collection[str]], predicted: Sequence[Collection[str]]) -> Measure:
    """Each action's F1, weighted by how often it is gold, as in the AnyTOD paper."""
    names = sorted({name for actions in (*gold, *predicted) for name in actions})
    expected, guessed = _marked(gold, names), _marked(predicted, names)

    def combine(sums: Sums) -> np.ndarray:
        hits, support, guesses = np.split(sums, 3, axis=1)
        f1 = 2 * hits / np.maximum(support + guesses, 1)
        score: np.ndarray = 100 * (f1 * support).sum(axis=1) / support.sum(axis=1)
        return score

    return Measure(
        sparse.csr_array(sparse.hstack([expected.multiply(guessed), expected, guessed])), combine
    )


def _marked(turns: Sequence[Collection[str]], names: Sequence[str]) -> sparse.csr_array:
    """A row for each turn, with a one in the column of each of its actions."""
    columns = {name: column for column, name in enumerate(names)}
    marks = sparse.lil_array((len(turns), max(len(names), 1)), dtype=int)
    for row, actions in enumerate(turns):
        for action in actions:
            marks[row, columns[action]] = 1
    return marks.tocsr()
