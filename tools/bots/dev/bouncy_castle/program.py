"""Hires out a castle, and offers a rain cover only outdoors."""

from anytod import Turn

ALWAYS = ("theme", "party_date", "surface", "address", "drop_off", "pick_up")


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    answers = [f"say_{t}" for t in ("space", "adults", "price") if f"ask_{t}" in turn.user_actions]
    if "hire" in turn.results and not turn.state:
        return answers or ["happy_party"]
    needed = ALWAYS if turn.state.get("surface") == "indoors" else (*ALWAYS, "rain_cover")
    if missing := [f"request_{slot}" for slot in needed if slot not in turn.state]:
        return answers + missing
    if "recap" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return [*answers, "hire"]
        if "negate" in turn.user_actions:
            return [*answers, "what_to_fix"]
    return [*answers, "recap"]


def hire(turn: Turn) -> None:
    turn.clear()
