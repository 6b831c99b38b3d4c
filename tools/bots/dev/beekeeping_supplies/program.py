"""Take orders one product at a time, and track earlier ones."""

from anytod import Turn

MADE_TO_FIT = {"frames", "wax foundation"}


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    if "ask_postage" in turn.user_actions:
        return ["tell_postage", *pending(turn)]
    if "ask_returns" in turn.user_actions:
        return ["tell_returns", *pending(turn)]
    if step := pending(turn):
        return step
    served = any({"place_order", "report_status"} & set(e.system_actions) for e in turn.history)
    return ["offer_more" if served else "request_product"]


def pending(turn: Turn) -> list[str]:
    """Return the next step of the request under way, if there is one."""
    if "order_number" in turn.state:
        return ["report_status"]
    if "track_order" in turn.user_actions:
        return ["request_order_number"]
    if not turn.state:
        return ["request_order_number"] if "request_order_number" in turn.system_actions else []
    needed = ["product", "quantity", "delivery"]
    if turn.state.get("product") in MADE_TO_FIT:
        needed.insert(1, "hive_type")
    missing = [slot for slot in needed if slot not in turn.state]
    return [f"request_{missing[0]}" if missing else "place_order"]


def place_order(turn: Turn) -> dict[str, str]:
    summary = f"{turn.state['product']} x {turn.state['quantity']}"
    collect = turn.state["delivery"] == "collection"
    turn.state.clear()
    return {
        "summary": summary,
        "next_step": "It will be ready in an hour." if collect else "It goes in today's post.",
    }


def look_up_order(turn: Turn) -> dict[str, str]:
    return {"number": turn.state.pop("order_number")}
