"""Sells boat seats. Children are counted if mentioned, and may not ride the zodiac."""

from anytod import Turn

ANSWERS = ["species", "guarantee", "seasick"]
NO_CHILDREN = ("0", "no", "none", "zero")


def policy(turn: Turn) -> list[str] | list[list[str]]:
    said = turn.user_actions
    if "goodbye" in said:
        return ["goodbye"]
    if "repeat" in said and turn.system_actions and "ticket" not in turn.system_actions:
        return [list(turn.system_actions)]
    with_children = turn.state.get("children", "0").lower() not in NO_CHILDREN
    if with_children and turn.state.get("boat") == "zodiac":
        turn.reject("boat", "Under-12s can't ride the zodiac.")
    if not turn.state and any("ticket" in past.system_actions for past in turn.history):
        return [*ANSWERS, "ahoy"]
    for slot in ("trip_date", "sailing", "boat", "adults", "surname"):
        if slot not in turn.state:
            return [*ANSWERS, f"request_{slot}"]
    if "hold" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in said:
            return ["ticket"]
        if "negate" in said:
            return ["adjust"]
    return [*ANSWERS, "hold"]


def ticket(turn: Turn) -> None:
    turn.clear()
