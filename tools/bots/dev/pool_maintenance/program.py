"""Offers a technician's openings one at a time."""

from typing import Any

from anytod import Turn

OPENINGS = ("Tuesday at 8 am", "Wednesday at 1 pm", "Friday at 10 am")
SERVICE_AREA = "85"
WATER_JOBS = ("algae", "routine cleaning")


def policy(turn: Turn) -> list[list[str]]:
    answers = [topic for topic in ("fee", "swim") if f"ask_{topic}" in turn.user_actions]
    return [[*answers, next_step(turn)]]


def declines(actions: list[str]) -> bool:
    return "negate" in actions or "other_time" in actions


def next_step(turn: Turn) -> str:
    if "human" in turn.user_actions:
        return "transfer"
    if "goodbye" in turn.user_actions:
        return "goodbye"
    if "close_ticket" in turn.results and not turn.state:
        return "all_set"
    if not turn.state.get("zip_code", SERVICE_AREA).startswith(SERVICE_AREA):
        turn.reject("zip_code", "We only cover ZIP codes that start with 85.")
    water = ["sanitizer"] if turn.state.get("issue") in WATER_JOBS else []
    for slot in ("issue", *water, "zip_code", "gate_code", "dog"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "offer" in turn.system_actions and "affirm" in turn.user_actions:
        return "schedule"
    return "offer"


def opening(turn: Turn) -> dict[str, str]:
    declined = sum(declines(list(one.user_actions)) for one in so_far(turn))
    return {"when": OPENINGS[declined % len(OPENINGS)]}


def close_ticket(turn: Turn) -> None:
    turn.clear()


def so_far(turn: Turn) -> list[Any]:
    """Earlier exchanges and this turn, which all have actions."""
    return [*turn.history, turn]
