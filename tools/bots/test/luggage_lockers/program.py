"""Rents and extends lockers, and resends codes. Only what costs money is confirmed."""

from anytod import Turn

SERVICES = {
    "rent": (("size", "hall", "duration", "mobile"), "offer_locker", "assign"),
    "extend": (("locker_number", "duration"), "offer_extension", "add_time"),
    "lost_code": (("locker_number", "mobile"), None, "resend"),
}
ENDINGS = {"assign", "add_time", "resend", "abandon"}


def policy(turn: Turn) -> list[list[str]]:
    answers = [topic for topic in ("tariff", "allowed") if f"ask_{topic}" in turn.user_actions]
    return [[*answers, serve(turn)]]


def service(turn: Turn) -> str | None:
    actions = list(turn.user_actions)
    for past in reversed(turn.history):
        if ENDINGS & set(past.system_actions):
            break
        actions += past.user_actions
    return next((action for action in actions if action in SERVICES), None)


def serve(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    wanted = service(turn)
    if wanted is None:
        return "safe_travels" if "thank" in turn.user_actions else "menu"
    slots, offer, act = SERVICES[wanted]
    for slot in slots:
        if slot not in turn.state:
            return f"request_{slot}"
    if offer is None:
        return act
    if offer in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return act
        if "negate" in turn.user_actions:
            return "abandon"
    return offer


def close(turn: Turn) -> None:
    turn.clear()
