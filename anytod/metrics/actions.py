"""Accuracy and F1 of user and system actions."""

from collections.abc import Collection, Sequence

import numpy as np
from scipy import sparse
from sklearn.preprocessing import MultiLabelBinarizer

from anytod.metrics.bootstrap import Measure, Sums
from anytod.metrics.turns import ScoredTurn


def user_actions_are_right(turn: ScoredTurn) -> bool:
    same = set(turn.predicted.user_actions) == set(turn.gold.user_actions)
    return same and turn.outcome.tracking_read


def system_actions_are_right(turn: ScoredTurn) -> bool:
    same = set(turn.predicted.system_actions) == set(turn.gold.system_actions)
    return same and turn.outcome.selection_read


def is_covered(turn: ScoredTurn) -> bool:
    return set(turn.gold.system_actions) <= set(turn.outcome.recommended)


def without_inform(turn: ScoredTurn, actions: Collection[str]) -> set[str]:
    return set(actions) - {action.name for action in turn.dialogue.schema.inform_actions}


def weighted_f1(gold: Sequence[Collection[str]], predicted: Sequence[Collection[str]]) -> Measure:
    """Each action's F1, weighted by how often it is gold, as in the AnyTOD paper."""
    labels = MultiLabelBinarizer(sparse_output=True).fit([*gold, *predicted, [""]])
    expected, found = labels.transform(gold), labels.transform(predicted)

    def combine(sums: Sums) -> np.ndarray:
        hits, support, guesses = np.split(sums, 3, axis=1)
        f1 = 2 * hits / np.maximum(support + guesses, 1)
        return 100 * (f1 * support).sum(axis=1) / np.maximum(support.sum(axis=1), 1)

    return Measure(
        sparse.csr_array(sparse.hstack([expected.multiply(found), expected, found])), combine
    )
