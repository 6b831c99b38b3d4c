"""Reserves one set of equipment at a time; the model picks which facts to give."""

from anytod import Turn

FORM = ("equipment", "level", "height", "weight", "shoe_size", "pickup_day", "return_day", "helmet")
INFO = ["rates", "insurance", "hours"]


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    if "reserve" in turn.results and not turn.state:
        return [*INFO, "enjoy"]
    if blanks := [slot for slot in FORM if slot not in turn.state]:
        return [*INFO, f"request_{blanks[0]}"]
    if "review" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return ["reserve"]
        if "negate" in turn.user_actions:
            return ["amend"]
    return [*INFO, "review"]


def reserve(turn: Turn) -> dict[str, str]:
    turn.clear()
    return {"code": f"CB{310 + len(turn.history)}"}
