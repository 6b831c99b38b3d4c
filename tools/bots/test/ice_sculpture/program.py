"""Collects a brief for the carvers. An inscription is taken if offered, and never asked for."""

from anytod import Turn

BRIEF = ("subject", "scale", "lighting", "event_date", "venue", "setup_time", "outdoors", "budget")


def policy(turn: Turn) -> list[list[str]]:
    said = turn.user_actions
    if "goodbye" in said:
        return [["goodbye"]]
    answers = [topic for topic in ("melt", "portfolio") if f"ask_{topic}" in said]
    if any("send" in past.system_actions for past in turn.history):
        return [answers or ["with_studio"]]
    if gaps := [slot for slot in BRIEF if slot not in turn.state]:
        return [[*answers, f"request_{gaps[0]}"]]
    if "recap" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in said:
            return [[*answers, "send"]]
        if "negate" in said:
            return [[*answers, "revise"]]
    return [[*answers, "recap"]]
