"""Books, moves and cancels a sweep's visits."""

from anytod import Turn

NEEDS = {
    "book": ("appliance", "address", "day"),
    "reschedule": ("job_ref", "day"),
    "cancel": ("job_ref",),
}
ENDINGS = {"booked", "moved", "cancelled", "dropped"}
CHECKS = {"book": ("check_booking", "booked"), "cancel": ("check_cancel", "cancelled")}


def policy(turn: Turn) -> list[list[str]]:
    topics = [t for t in ("price", "mess", "certificate") if f"ask_{t}" in turn.user_actions]
    return [[*topics, step(turn)]]


def open_goal(turn: Turn) -> str | None:
    said: list[str] = []
    for past in turn.history:
        said = [] if ENDINGS & set(past.system_actions) else [*said, *past.user_actions]
    return next((a for a in reversed([*said, *turn.user_actions]) if a in NEEDS), None)


def step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    goal = open_goal(turn)
    if goal is None:
        return "no_bother" if "thank" in turn.user_actions else "menu"
    if "sunday" in turn.state.get("day", "").lower():
        turn.reject("day", "We don't work Sundays.")
    for slot in NEEDS[goal]:
        if slot not in turn.state:
            return f"request_{slot}"
    if goal == "reschedule":
        return "moved"
    check, done = CHECKS[goal]
    if check in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return done
        if "negate" in turn.user_actions:
            return "dropped"
    return check


def close(turn: Turn) -> None:
    turn.clear()
