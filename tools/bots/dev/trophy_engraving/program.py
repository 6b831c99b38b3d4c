"""Takes the wording of an award, and engraves only an approved proof."""

from anytod import DONTCARE, Turn

LINES = ("title", "winner", "year")
LINE_LENGTH = 30


def policy(turn: Turn) -> list[list[str]]:
    answers = [topic for topic in ("turnaround", "logo") if f"ask_{topic}" in turn.user_actions]
    if "goodbye" in turn.user_actions:
        return [["goodbye"]]
    if "engrave" in turn.results and not turn.state:
        return [answers or ["at_service"]]
    return [[*answers, next_step(turn)]]


def next_step(turn: Turn) -> str:
    for line in LINES:
        text = turn.state.get(line, "")
        if text == DONTCARE:
            turn.reject(line, "I need the exact words for that line.")
        elif len(text) > LINE_LENGTH:
            turn.reject(line, f"A line holds {LINE_LENGTH} characters at most.")
    for slot in ("award", *LINES, "lettering"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "proof" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "engrave"
        if "negate" in turn.user_actions:
            return "which_line"
    return "proof"


def engrave(turn: Turn) -> dict[str, str]:
    turn.clear()
    return {"job": f"E{700 + len(turn.history)}"}
