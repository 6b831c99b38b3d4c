"""The built-in program for bots with goals."""

from anytod.dialogue.built_in import AFFIRM, ASK_GOAL, ASK_WHICH_GOAL
from anytod.dialogue.program import Turn


def follow_goals(turn: Turn) -> list[str]:
    """Recommends the next step of the current goal. It is the policy of a bot that has none.

    Example:
        def policy(turn):
            if turn.values.get("amount", 0) > 5000:
                turn.reject("amount", "The limit is $5,000.")
            return follow_goals(turn)
    """
    if turn.undecided:
        return [ASK_WHICH_GOAL]
    goal = turn.known_goals[turn.goals[0]] if turn.goals else None
    missing = [slot for slot in goal.required if slot not in turn.state] if goal else []
    # "Yes please, bye" still finishes its goal.
    finishes = goal and not missing and _brings_the_goal_forward(turn)
    if "goodbye" in turn.user_actions and not finishes:
        return ["goodbye"]
    if not goal:
        return [ASK_GOAL]
    if missing:
        return [f"request_{missing[0]}"]
    return [goal.then] if goal.then else []


def _brings_the_goal_forward(turn: Turn) -> bool:
    return any(
        action in (AFFIRM, turn.goals[0]) or action.startswith("inform_")
        for action in turn.user_actions
    )
