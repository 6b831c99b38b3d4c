"""Logs sightings. Scarce birds need a word on photographs; the observer is asked for once."""

from anytod import Turn

RECORD = ("species", "count", "site", "day", "activity")
SCARCE = ("hoopoe", "osprey", "shrike", "spoonbill", "wryneck")


def policy(turn: Turn) -> list[list[str]]:
    answers = [topic for topic in ("recent", "privacy") if f"ask_{topic}" in turn.user_actions]
    return [[*answers, prompt(turn)]]


def prompt(turn: Turn) -> str:
    said = turn.user_actions
    if "goodbye" in said:
        return "goodbye"
    if "discard" in said:
        return "discarded"
    if "thank" in said and not any(slot in turn.state for slot in RECORD):
        return "good_birding"
    scarce = any(bird in turn.state.get("species", "").lower() for bird in SCARCE)
    for slot in (*RECORD, *(["photo"] if scarce else []), "observer"):
        if slot not in turn.state:
            return f"request_{slot}"
    if "read_back" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in said:
            return "save"
        if "negate" in said:
            return "ask_edit"
    return "read_back"


def next_record(turn: Turn) -> None:
    turn.clear(*RECORD, "photo")
