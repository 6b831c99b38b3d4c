"""Books paintball games for players aged ten and up."""

from anytod import Turn

ROSTER = ("players", "youngest", "game_day", "arena", "paintballs", "own_gear", "lunch")
MIN_AGE = 10
ADULT_AGE = 18


def policy(turn: Turn) -> list[list[str]]:
    said = turn.user_actions
    if "goodbye" in said:
        return [["goodbye"]]
    intel = [topic for topic in ("pain", "deposit", "directions") if f"ask_{topic}" in said]
    if any({"enlist", "enlist_minors"} & set(past.system_actions) for past in turn.history):
        return [intel or ["dismissed"]]
    if younger_than(turn, MIN_AGE):
        turn.reject("youngest", f"Players must be {MIN_AGE} or older.")
    for slot in ROSTER:
        if slot not in turn.state:
            return [[*intel, f"request_{slot}"]]
    if "briefing" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in said:
            return [[*intel, "enlist_minors" if younger_than(turn, ADULT_AGE) else "enlist"]]
        if "negate" in said:
            return [[*intel, "regroup"]]
    return [[*intel, "briefing"]]


def younger_than(turn: Turn, age: int) -> bool:
    youngest = turn.state.get("youngest", "")
    return youngest.isdigit() and int(youngest) < age
