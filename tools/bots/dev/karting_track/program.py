"""Books the next heat or looks up a lap, and remembers the racer between the two."""

from typing import Any

from anytod import Turn

BEST_LAPS = {"turbo tess": "31.42", "slowcoach": "38.07", "apex_99": "29.88", "dan": "33.50"}
ENDINGS = {"grid", "pass", "best_lap"}


def policy(turn: Turn) -> list[list[str]]:
    answers = [t for t in ("gear", "height", "speed") if f"ask_{t}" in turn.user_actions]
    return [[*answers, step(turn)]]


def goal(turn: Turn) -> str | None:
    for one in reversed(so_far(turn)):
        if one is not turn and ENDINGS & set(one.system_actions):
            break
        if "lap_times" in one.user_actions:
            return "lap_times"
        if {"race", "inform_format", "inform_drivers"} & set(one.user_actions):
            return "race"
    return None


def step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    wanted = goal(turn)
    if wanted is None:
        return "np" if "thank" in turn.user_actions else "menu"
    if wanted == "race":
        return race_step(turn)
    nickname = turn.state.get("nickname")
    if nickname and nickname.lower() not in BEST_LAPS:
        turn.reject("nickname", f"No laps under {nickname}.")
    return "best_lap" if "nickname" in turn.state else "request_nickname"


def race_step(turn: Turn) -> str:
    for slot in ("format", "drivers", "nickname"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "offer_heat" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "grid"
        if "negate" in turn.user_actions:
            return "pass"
    return "offer_heat"


def reset(turn: Turn) -> None:
    turn.clear("format", "drivers")


def best_lap(turn: Turn) -> dict[str, str]:
    return {"seconds": BEST_LAPS[turn.state["nickname"].lower()]}


def so_far(turn: Turn) -> list[Any]:
    """Earlier exchanges and this turn, which all have actions."""
    return [*turn.history, turn]
