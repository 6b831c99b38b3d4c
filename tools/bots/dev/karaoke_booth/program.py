"""Books a karaoke booth for tonight."""

from anytod import Turn

EXTRAS = {"greet": "hello", "songs": "song_info", "food": "food_info"}


def policy(turn: Turn) -> list[list[str]]:
    extras = [reply for action, reply in EXTRAS.items() if action in turn.user_actions]
    if "goodbye" in turn.user_actions:
        return [["goodbye"]]
    if "restart" in turn.user_actions:
        return [["wipe", "request_heads"]]
    if "book" in turn.results and not turn.state:
        return [extras or ["cheer"]]
    return [[*extras, step(turn)]]


def step(turn: Turn) -> str:
    for slot in ("heads", "start", "end", "drinks"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "check" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "done"
        if "negate" in turn.user_actions:
            return "fix"
    return "check"


def wipe(turn: Turn) -> None:
    turn.clear()


def book(turn: Turn) -> dict[str, str]:
    booth = "2" if turn.state["drinks"] == "none" else "7"
    turn.clear()
    return {"booth": booth}
