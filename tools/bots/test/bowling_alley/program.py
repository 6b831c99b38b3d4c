"""Books bowling lanes for groups of up to twelve."""

from anytod import Turn

EXTRAS = {"greet": "hello", "ask_shoes": "shoes", "ask_food": "food", "start_over": "wiped"}
MAX_BOWLERS = 12


def policy(turn: Turn) -> list[list[str]]:
    if "start_over" in turn.user_actions:
        turn.clear()
    bowlers = turn.state.get("bowlers", "")
    if bowlers.isdigit() and int(bowlers) > MAX_BOWLERS:
        turn.reject("bowlers", f"I can book up to {MAX_BOWLERS}. Bigger groups need to call.")
    extras = [reply for action, reply in EXTRAS.items() if action in turn.user_actions]
    return [[*extras, step(turn)]]


def step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    if not turn.state and any("booked" in past.system_actions for past in turn.history):
        return "see_you"
    for slot in ("day", "start", "bowlers", "games", "bumpers", "name"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "recap" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "booked"
        if "negate" in turn.user_actions:
            return "fix"
    return "recap"


def book(turn: Turn) -> None:
    turn.clear()
