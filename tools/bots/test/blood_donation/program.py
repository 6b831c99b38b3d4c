"""Books and cancels blood donation appointments."""

from anytod import Turn

ANSWERS = {"ask_eligibility": "tell_eligibility", "ask_duration": "tell_duration"}
NEEDS = {
    "book": ("donation", "date", "time", "first_time", "donor_name"),
    "cancel": ("booking_ref",),
}
STEPS = {"book": ("confirm_booking", "make_booking"), "cancel": ("confirm_cancel", "do_cancel")}


def policy(turn: Turn) -> list[list[str]]:
    answers = [tell for ask, tell in ANSWERS.items() if ask in turn.user_actions]
    return [[*answers, next_step(turn)]]


def open_goal(turn: Turn) -> str | None:
    goal = None
    for past in turn.history:
        goal = next((action for action in past.user_actions if action in NEEDS), goal)
        if {"make_booking", "do_cancel"} & set(past.system_actions):
            goal = None
    return next((action for action in turn.user_actions if action in NEEDS), goal)


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    goal = open_goal(turn)
    if goal is None:
        return "welcome" if "thank" in turn.user_actions else "ask_goal"
    for slot in NEEDS[goal]:
        if slot not in turn.state:
            return f"request_{slot}"
    confirm, act = STEPS[goal]
    if confirm in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return act
        if "negate" in turn.user_actions:
            return "ask_change"
    return confirm


def finish(turn: Turn) -> None:
    turn.clear()
