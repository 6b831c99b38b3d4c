"""Why a system turn went wrong: section 5.2 of the AnyTOD paper."""

from dataclasses import replace

from anytod.evaluation.metrics import actions
from anytod.evaluation.metrics.joint_goal import state_is_right
from anytod.evaluation.metrics.turns import ScoredTurn

ERROR_KINDS = {
    "system_action": "The right actions were recommended, and the model selected otherwise.",
    "policy": "Tracking was right, and the program did not recommend the right actions.",
    "tracking": "The state or the user actions so far were wrong, and so was the recommendation.",
}


def error_kind(turn: ScoredTurn) -> str | None:
    """Returns the turn's key in `ERROR_KINDS`, or None if its system actions are right.

    A corpus with no tracking labels never gives the kind `tracking`.
    """
    if not turn.has("selected") or actions.system_actions_are_right(turn):
        return None
    if actions.is_covered(turn):
        return "system_action"
    earlier = (replace(turn, number=number) for number in range(turn.number))
    history_is_right = all(
        actions.user_actions_are_right(one) for one in earlier if one.has("user_actions")
    )
    return "policy" if tracking_is_right(turn) and history_is_right else "tracking"


def tracking_is_right(turn: ScoredTurn) -> bool:
    is_state_wrong = turn.has("state") and not state_is_right(turn)
    are_actions_wrong = turn.has("user_actions") and not actions.user_actions_are_right(turn)
    return not (is_state_wrong or are_actions_wrong)
