"""Quotes for portable toilets. Haulage costs more where a lorry cannot get in."""

from anytod import Turn

WEEKLY = {"standard": 28, "accessible": 42, "luxury trailer": 650, "urinal block": 60}
REQUIRED = ("unit_type", "quantity", "postcode", "delivery_date", "collection_date", "lorry_access")
FAQ = {
    "ask_how_many": "advise_ratio",
    "ask_servicing": "explain_servicing",
    "ask_discount": "hold_price",
}


def policy(turn: Turn) -> list[list[str]]:
    said = turn.user_actions
    if "goodbye" in said:
        return [["goodbye"]]
    faq = [answer for question, answer in FAQ.items() if question in said]
    if any("place_order" in past.system_actions for past in turn.history):
        return [faq or ["all_set"]]
    if missing := [slot for slot in REQUIRED if slot not in turn.state]:
        return [[*faq, f"request_{missing[0]}"]]
    if "quote" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in said:
            return [[*faq, "place_order"]]
        if "negate" in said:
            return [[*faq, "keep_quote"]]
    return [[*faq, "quote"]]


def price(turn: Turn) -> dict[str, int]:
    return {
        "weekly": WEEKLY.get(turn.state["unit_type"], WEEKLY["standard"]),
        "haulage": 40 if turn.state["lorry_access"] == "yes" else 95,
    }
