"""Takes and tracks mail orders for hive parts."""

from typing import Any

from anytod import Turn

ANSWERS = {"ask_postage": "tell_postage", "ask_live_bees": "tell_live_bees"}
ORDERS = {"BK-2041": "out for delivery", "BK-1877": "being packed", "BK-3306": "at the depot"}


def policy(turn: Turn) -> list[list[str]]:
    answers = [answer for asked, answer in ANSWERS.items() if asked in turn.user_actions]
    return [[*answers, next_step(turn)]]


def goal(turn: Turn) -> str | None:
    for one in reversed(so_far(turn)):
        if one is not turn and {"place_order", "tell_status"} & set(one.system_actions):
            return None
        for name in ("buy", "track"):
            if name in one.user_actions:
                return name
    return None


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    number = turn.state.get("order_number")
    if number and number.upper() not in ORDERS:
        turn.reject("order_number", f"I cannot find order {number}.")
        return "request_order_number"
    if number:
        return "tell_status"
    if goal(turn) == "track":
        return "request_order_number"
    if goal(turn) is None and not turn.state:
        return "welcome" if "thank" in turn.user_actions else "ask_goal"
    fitted = [] if turn.state.get("item") == "smoker" else ["hive_type"]
    for slot in ("item", *fitted, "quantity", "postcode"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "confirm_order" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "place_order"
        if "negate" in turn.user_actions:
            return "ask_change"
    return "confirm_order"


def place_order(turn: Turn) -> dict[str, str]:
    turn.clear()
    return {"reference": "BK-4410"}


def look_up(turn: Turn) -> dict[str, str]:
    status = ORDERS[turn.state["order_number"].upper()]
    turn.clear("order_number")
    return {"status": status}


def so_far(turn: Turn) -> list[Any]:
    """Earlier exchanges and this turn, which all have actions."""
    return [*turn.history, turn]
