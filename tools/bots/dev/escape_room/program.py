"""Reserve an escape room once the team has confirmed the details."""

from anytod import Turn

SLOTS = ("room", "players", "date", "time")
TOPICS = ("duration", "age_limit", "parking")
PRICE_PER_PLAYER = 22


def policy(turn: Turn) -> list[str]:
    said = turn.user_actions
    if "goodbye" in said:
        return ["goodbye"]
    answers = [f"tell_{topic}" for topic in TOPICS if f"ask_{topic}" in said]
    if any("reserve" in past.system_actions and past.state == turn.state for past in turn.history):
        return answers or ["wish_luck"]
    return [*answers, next_step(turn)]


def next_step(turn: Turn) -> str:
    for slot in SLOTS:
        if slot not in turn.state:
            return f"request_{slot}"
    if "confirm" in turn.system_actions and turn.history[-1].state == turn.state:
        if "affirm" in turn.user_actions:
            return "reserve"
        if "negate" in turn.user_actions:
            return "ask_change"
    return "confirm"


def describe_game(turn: Turn) -> dict[str, str]:
    room, players = turn.state["room"], turn.state["players"]
    return {
        "game": "Submarine" if room == "dontcare" else room,
        "total": str(PRICE_PER_PLAYER * (int(players) if players.isdigit() else 2)),
    }


def reserve(turn: Turn) -> dict[str, str]:
    return {"code": f"ESC-{400 + len(turn.history)}"}
