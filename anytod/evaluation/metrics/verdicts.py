"""What each turn earns. The scores are means of these, and `predictions.jsonl` records them."""

from anytod.evaluation.metrics import actions, joint_goal
from anytod.evaluation.metrics.bootstrap import Credit
from anytod.evaluation.metrics.turns import ScoredTurn


def verdicts(turn: ScoredTurn) -> dict[str, Credit]:
    """Keyed by the name of the score. A verdict is None where the turn lacks the labels for it."""
    state = joint_goal.state_is_right(turn) if turn.has("state") else None
    user = actions.user_actions_are_right(turn) if turn.has("user_actions") else None
    system = actions.system_actions_are_right(turn) if turn.has("selected") else None
    return {
        "jga": state,
        "jga_fuzzy": None if state is None else joint_goal.state_similarity(turn),
        "official_jga": None if state is None else joint_goal.official_marks(turn) or None,
        "user_acc": user,
        "jaa": None if state is None or system is None else state and system,
        "official_jaa": None if state is None else _by_value(turn),
        "system_acc": system,
        "coverage": None if system is None else actions.is_covered(turn),
    }


def _by_value(turn: ScoredTurn) -> list[bool] | None:
    """Chen et al. mark an action once for each of its values, or once if it has none."""
    if not turn.key.are_action_values:
        return None
    is_right = actions.system_actions_are_right(turn)
    values = [joint_goal.is_accepted(turn, slot) for slot in sorted(turn.key.values)]
    return [is_right and is_accepted for is_accepted in values] or [is_right]
