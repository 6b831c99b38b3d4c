"""Collects an enquiry from an adult, and sends it without a confirmation."""

from anytod import Turn

FORM = ("adult", "subject", "placement", "size", "style", "artist", "email")


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    if turn.state.get("adult") == "no":
        return ["too_young"]
    topics = [t for t in ("pain", "cost", "aftercare") if f"ask_{t}" in turn.user_actions]
    if "send" in turn.results and not turn.state:
        return topics or ["sent_already"]
    if "email" in turn.state and "@" not in turn.state["email"]:
        turn.reject("email", "That doesn't look like an email address.")
    questions = [f"request_{slot}" for slot in FORM if slot not in turn.state]
    return topics + (questions[:2] or ["send"])


def send(turn: Turn) -> None:
    turn.clear()
