"""Quotes for a display, and gives one discount to a customer who asks."""

from typing import Any

from anytod import Turn

REQUIRED = ("occasion", "date", "firing_time", "duration", "low_noise")
PRICES = {"wedding": 1400, "birthday": 900, "corporate event": 2500, "public festival": 4000}
MUSIC_FEE = 300


def policy(turn: Turn) -> list[list[str]]:
    answers = [t for t in ("insurance", "rain", "cleanup") if f"ask_{t}" in turn.user_actions]
    if "goodbye" in turn.user_actions:
        return [["goodbye"]]
    if "close" in turn.results and not turn.state:
        return [answers or ["sign_off"]]
    return [[*answers, next_step(turn)]]


def next_step(turn: Turn) -> str:
    if turn.state.get("firing_time", "").lower() == "midnight":
        turn.reject("firing_time", "Our licence runs only until 11pm.")
    for slot in REQUIRED:
        if slot not in turn.state:
            return f"request_{slot}"
    settled = "quote" in turn.system_actions and turn.state == turn.history[-1].state
    if settled and "haggle" not in turn.user_actions:
        if "affirm" in turn.user_actions:
            return "accept"
        if "negate" in turn.user_actions:
            return "decline"
    return "quote"


def price(turn: Turn) -> dict[str, int]:
    pounds = PRICES.get(turn.state["occasion"], 1400) + MUSIC_FEE * ("song" in turn.state)
    haggled = any("haggle" in one.user_actions for one in so_far(turn))
    return {"pounds": pounds * 9 // 10 if haggled else pounds}


def close(turn: Turn) -> None:
    turn.clear()


def so_far(turn: Turn) -> list[Any]:
    """Earlier exchanges and this turn, which all have actions."""
    return [*turn.history, turn]
