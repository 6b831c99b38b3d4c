"""Reserve or cancel a berth. The boat is remembered from one request to the next."""

from anytod import Turn

STAY = ("arrival", "departure", "shore_power")
NEEDS = {"reserve_berth": ("boat_name", *STAY), "release_berth": ("boat_name",)}
ANSWERS = {"ask_rates": "tell_rates", "ask_facilities": "tell_facilities"}


def open_job(turn: Turn) -> str | None:
    """Return the latest request that has not been carried out yet."""
    heard = list(turn.user_actions)
    for past in reversed(turn.history):
        if any(job in past.system_actions for job in NEEDS):
            break
        heard.extend(past.user_actions)
    for action in heard:
        if action == "cancel_berth":
            return "release_berth"
        if action == "book_berth":
            return "reserve_berth"
    return "reserve_berth" if any(slot in turn.state for slot in STAY) else None


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    answers = [ANSWERS[action] for action in turn.user_actions if action in ANSWERS]
    job = open_job(turn)
    if job is None:
        return answers or ["offer_help"]
    missing = [slot for slot in NEEDS[job] if slot not in turn.state]
    return [*answers, f"request_{missing[0]}" if missing else job]


def reserve_berth(turn: Turn) -> dict[str, str]:
    arrival, departure, power = (turn.state.pop(slot) for slot in STAY)
    return {
        "vessel": turn.state["boat_name"],
        "berth": "A7" if power == "yes" else "D2",
        "stay": f"{arrival} to {departure}",
    }


def release_berth(turn: Turn) -> dict[str, str]:
    for slot in STAY:
        turn.state.pop(slot, None)
    return {"vessel": turn.state["boat_name"]}
