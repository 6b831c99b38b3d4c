"""Accuracy and F1 of user and system actions."""

from collections.abc import Collection, Sequence

from sklearn.metrics import f1_score
from sklearn.preprocessing import MultiLabelBinarizer

from anytod.metrics.turns import ScoredTurn


def user_actions_are_right(turn: ScoredTurn) -> bool:
    same = set(turn.predicted.user_actions) == set(turn.gold.user_actions)
    return same and turn.outcome.tracking_read


def system_actions_are_right(turn: ScoredTurn) -> bool:
    same = set(turn.predicted.system_actions) == set(turn.gold.system_actions)
    return same and turn.outcome.selection_read


def without_inform(turn: ScoredTurn, actions: Collection[str]) -> set[str]:
    return set(actions) - {action.name for action in turn.schema.inform_actions}


def weighted_f1(gold: Sequence[Collection[str]], predicted: Sequence[Collection[str]]) -> float:
    """Each action's F1, weighted by how often it is gold, as in the AnyTOD paper."""
    # Two unused labels keep scikit-learn from taking a single column for a binary problem.
    labels = MultiLabelBinarizer(sparse_output=True).fit([*gold, *predicted, ["", " "]])
    expected, found = labels.transform(gold), labels.transform(predicted)
    return float(f1_score(expected, found, average="weighted", zero_division=0))
