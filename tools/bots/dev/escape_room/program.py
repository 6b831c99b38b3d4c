"""Books an escape game for a team that fits in the room."""

from anytod import Turn

MOST_PLAYERS = 8
ANSWERS = {
    "ask_difficulty": "tell_difficulty",
    "ask_age_limit": "tell_age_limit",
    "ask_locked_in": "tell_exit",
}


def policy(turn: Turn) -> list[list[str]]:
    answers = [answer for asked, answer in ANSWERS.items() if asked in turn.user_actions]
    return [[*answers, next_step(turn)]]


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    if "book" in turn.results and not turn.state:
        return "good_luck"
    players = turn.state.get("players", "")
    if players.isdecimal() and int(players) > MOST_PLAYERS:
        turn.reject("players", f"A room holds {MOST_PLAYERS} at most.")
    for slot in ("room", "players", "date", "time", "team_name"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "confirm" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "book"
        if "negate" in turn.user_actions:
            return "ask_change"
    return "confirm"


def book(turn: Turn) -> None:
    turn.clear()
