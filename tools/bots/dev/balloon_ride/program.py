"""Reserves a balloon flight, with a second date in case of bad weather."""

from anytod import Turn

DETAILS = ("launch_site", "flight", "preferred_date", "backup_date", "passengers", "total_weight")
TOPICS = ("duration", "clothing", "safety")


def policy(turn: Turn) -> list[list[str]]:
    answers = [f"explain_{topic}" for topic in TOPICS if f"ask_{topic}" in turn.user_actions]
    if "goodbye" in turn.user_actions:
        return [[*answers, "goodbye"]]
    if "finish" in turn.results and not turn.state:
        return [answers or ["courtesy"]]
    return [[*answers, next_step(turn)]]


def next_step(turn: Turn) -> str:
    if "abandon" in turn.user_actions:
        return "discard"
    for slot in DETAILS:
        if slot not in turn.state:
            return f"request_{slot}"
    if "summarise" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "reserve"
        if "negate" in turn.user_actions:
            return "ask_amendment"
    return "summarise"


def finish(turn: Turn) -> None:
    turn.clear()
