"""Sells dome tickets. Children and a membership number are optional."""

from anytod import Turn

TOPICS = ("length", "parking", "access", "telescope")
STARTS = {"Little Stargazers": "10:30", "Journey to Mars": "13:00", "Black Holes": "15:30"}


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    answers = [f"tell_{topic}" for topic in TOPICS if f"ask_{topic}" in turn.user_actions]
    if "finish" in turn.results and not turn.state:
        return answers or ["clear_skies"]
    return [*answers, next_step(turn)]


def next_step(turn: Turn) -> str:
    if turn.state.get("day") == "Monday":
        turn.reject("day", "We are closed on Mondays.")
    young = ["children"] if turn.state.get("show") == "Little Stargazers" else []
    for slot in ("show", "day", "adults", *young):
        if slot not in turn.state:
            return f"request_{slot}"
    if "offer_seats" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "sell"
        if "negate" in turn.user_actions:
            return "ask_instead"
    return "offer_seats"


def showing(turn: Turn) -> dict[str, str]:
    groups = [f"{turn.state[who]} {who}" for who in ("adults", "children") if who in turn.state]
    return {"starts": STARTS.get(turn.state["show"], "19:00"), "party": " and ".join(groups)}


def finish(turn: Turn) -> None:
    turn.clear()
