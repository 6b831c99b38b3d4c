"""Sends out a locksmith's van."""

from anytod import Turn


def policy(turn: Turn) -> list[list[str]]:
    said = turn.user_actions
    if "goodbye" in said:
        return [["goodbye"]]
    answers = [topic for topic in ("cost", "eta", "damage") if f"ask_{topic}" in said]
    if any("dispatch" in past.system_actions for past in turn.history):
        return [answers or ["en_route"]]
    for slot in ("job", "address", "has_id", "phone"):
        if slot not in turn.state:
            return [[*answers, f"request_{slot}"]]
    if "check" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in said:
            return [[*answers, "dispatch"]]
        if "negate" in said:
            return [[*answers, "stand_down"]]
    return [[*answers, "check"]]


def drop(turn: Turn) -> None:
    turn.clear()
