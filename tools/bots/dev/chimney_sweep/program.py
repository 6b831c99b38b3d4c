"""Book a chimney sweep. Changing a detail afterwards moves the booking."""

from anytod import Turn

SLOTS = ("appliance", "address", "day")
ANSWERS = {
    "ask_price": "tell_price",
    "ask_mess": "tell_mess",
    "ask_certificate": "tell_certificate",
}


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    answers = [answer for question, answer in ANSWERS.items() if question in turn.user_actions]
    missing = [slot for slot in SLOTS if slot not in turn.state]
    if missing:
        return [*answers, f"request_{missing[0]}"]
    if not turn.history or turn.history[-1].state != turn.state:
        return [*answers, "book_visit"]
    return answers or ["remind"]


def book_visit(turn: Turn) -> dict[str, str]:
    day = turn.state["day"]
    return {"visit_day": "Monday" if day == "dontcare" else day}
