"""Reserves a visitor's berth, and leaves the choice of replies to the model."""

from anytod import Turn

NEEDED = ("vessel_name", "length", "draft", "arrival_date", "departure_date", "shore_power")
ANSWERS = {"ask_rates": "tell_rates", "ask_radio": "tell_radio", "ask_fuel": "tell_fuel"}


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    answers = [answer for asked, answer in ANSWERS.items() if asked in turn.user_actions]
    if "reserve" in turn.results:
        return answers or ["fair_winds"]
    if missing := [f"request_{slot}" for slot in NEEDED if slot not in turn.state]:
        return answers + missing[:3]
    if "confirm_berth" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return [*answers, "reserve_berth"]
        if "negate" in turn.user_actions:
            return [*answers, "ask_correction"]
    return [*answers, "confirm_berth"]


def reserve(turn: Turn) -> dict[str, str]:
    return {"berth": "C14" if turn.state["shore_power"] == "yes" else "F3"}
