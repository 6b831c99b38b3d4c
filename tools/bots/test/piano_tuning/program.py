"""Keeps a piano tuner's diary. She does not work on Sundays."""

from anytod import Turn

ASIDES = {
    "report_fault": "note_fault",
    "ask_charge": "tell_charge",
    "ask_frequency": "tell_frequency",
}
DETAILS = ("piano", "maker", "last_tuned", "village", "visit_day", "half_of_day")


def policy(turn: Turn) -> list[list[str]]:
    if "goodbye" in turn.user_actions:
        return [["goodbye"]]
    if "sunday" in turn.state.get("visit_day", "").lower():
        turn.reject("visit_day", "She plays the organ on Sundays, I'm afraid.")
    asides = [reply for action, reply in ASIDES.items() if action in turn.user_actions]
    if any("enter" in past.system_actions for past in turn.history):
        return [asides or ["pleasure"]]
    return [[*asides, question(turn)]]


def question(turn: Turn) -> str:
    for slot in DETAILS:
        if slot not in turn.state:
            return f"request_{slot}"
    if "propose" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "enter"
        if "negate" in turn.user_actions:
            return "what_instead"
    return "propose"
