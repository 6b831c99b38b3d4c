"""Gathers a quotation request. Evening guests and a budget are noted but never asked for."""

from anytod import Turn

ASKED = ("structure", "event_date", "site", "seated_guests", "dance_floor", "heating", "email")


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    answers = [t for t in ("setup", "wind", "toilets") if f"ask_{t}" in turn.user_actions]
    if "send_quote" in turn.results and not turn.state:
        return answers or ["pleasure"]
    if missing := [f"request_{slot}" for slot in ASKED if slot not in turn.state]:
        return answers + missing[:2]
    if "review" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return [*answers, "send_quote"]
        if "negate" in turn.user_actions:
            return [*answers, "amend"]
    return [*answers, "review"]


def send_quote(turn: Turn) -> None:
    turn.clear()
