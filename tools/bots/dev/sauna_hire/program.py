"""Rents out a sauna, unless the customer asks to extend a rental."""

from anytod import Turn

RENTAL = ("unit", "first_day", "rental_length", "location", "plunge_tub")
EXTENSION = ("booking_code", "extra_time")


def policy(turn: Turn) -> list[list[str]]:
    answers = [t for t in ("capacity", "firewood") if f"ask_{t}" in turn.user_actions]
    return [[*answers, next_step(turn)]]


def extending(turn: Turn) -> bool:
    return (
        "extend" in turn.user_actions
        or "request_booking_code" in turn.system_actions
        or any(slot in turn.state for slot in EXTENSION)
    )


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    if extending(turn):
        return fill(turn, EXTENSION, "check_extension", "extended")
    if "save" in turn.results and not turn.state:
        return "enjoy"
    return fill(turn, RENTAL, "check_rental", "rented")


def fill(turn: Turn, slots: tuple[str, ...], check: str, done: str) -> str:
    for slot in slots:
        if slot not in turn.state:
            return f"request_{slot}"
    if check in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return done
        if "negate" in turn.user_actions:
            return "what_instead"
    return check


def save(turn: Turn) -> None:
    turn.clear()
