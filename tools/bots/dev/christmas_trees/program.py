"""Sells a tree, and ends with an offer that the customer may take or leave."""

from anytod import Turn

REPLIES = {"complain": "apologise", "ask_needles": "needles", "ask_recycling": "recycling"}


def policy(turn: Turn) -> list[list[str]]:
    replies = [reply for action, reply in REPLIES.items() if action in turn.user_actions]
    return [[*replies, next_step(turn)]]


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    if "order" in turn.results and not turn.state:
        return "merry"
    place = ["village"] if turn.state.get("handover") == "delivery" else []
    for slot in ("variety", "height", "handover", *place, "date"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "offer_wreath" in turn.system_actions:
        if "affirm" in turn.user_actions:
            return "order_both"
        if "negate" in turn.user_actions:
            return "order_tree"
    return "offer_wreath"


def order(turn: Turn) -> None:
    turn.clear()
