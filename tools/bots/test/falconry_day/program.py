"""Sells dated visits and open vouchers."""

from anytod import Turn

GOALS = {
    "want_visit": (("experience", "date", "handlers", "spectators", "your_name"), "check_visit"),
    "want_voucher": (("experience", "recipient", "your_name"), "check_voucher"),
}


def policy(turn: Turn) -> list[list[str]]:
    topics = ("min_age", "weather", "clothing")
    return [[*(topic for topic in topics if f"ask_{topic}" in turn.user_actions), advance(turn)]]


def goal(turn: Turn) -> str | None:
    actions = list(turn.user_actions)
    for past in reversed(turn.history):
        if "complete" in past.system_actions:
            break
        actions += past.user_actions
    return next((action for action in actions if action in GOALS), None)


def advance(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    wanted = goal(turn)
    if wanted is None:
        return "glad" if "thank" in turn.user_actions else "visit_or_voucher"
    slots, check = GOALS[wanted]
    if missing := [slot for slot in slots if slot not in turn.state]:
        return f"request_{missing[0]}"
    if check in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "complete"
        if "negate" in turn.user_actions:
            return "which_part"
    return check


def complete(turn: Turn) -> None:
    turn.clear()
