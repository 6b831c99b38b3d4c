"""Quote for a tattoo and offer a consultation. Questions are answered without pressing on."""

from anytod import Turn

PRICES = {"small": 80, "medium": 180, "large": 420}


def policy(turn: Turn) -> list[str]:
    acts = turn.user_actions
    if "goodbye" in acts:
        return ["goodbye"]
    if "ask_pain" in acts:
        return ["tell_pain"]
    if "ask_deposit" in acts:
        return ["tell_deposit"]
    if "ask_aftercare" in acts:
        return ["tell_aftercare"]

    for slot in ("design", "placement", "size", "first_tattoo"):
        if slot not in turn.state:
            return [f"request_{slot}"]

    done = {
        action
        for past in turn.history
        if past.state == turn.state
        for action in past.system_actions
    }
    if "book_consultation" in done or "leave_open" in done:
        return ["anything_else"]
    if "offer_consultation" in done and "affirm" in acts:
        return ["book_consultation"]
    if "offer_consultation" in done and "negate" in acts:
        return ["leave_open"]
    return ["offer_consultation"]


def quote(turn: Turn) -> dict[str, str]:
    return {"price": str(PRICES.get(turn.state["size"], PRICES["medium"]))}


def book_consultation(turn: Turn) -> dict[str, str]:
    return {
        "artist": "Marlo" if turn.state["size"] == "large" else "Jess",
        "minutes": "40" if turn.state["first_tattoo"] == "yes" else "20",
    }
