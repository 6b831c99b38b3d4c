"""The flight search of the AnyTOD paper's Figure 1, over a made-up timetable."""

import csv
from pathlib import Path

from anytod import DONTCARE, Turn

TIMETABLE = Path(__file__).with_name("flights.csv")
FLIGHTS = list(csv.DictReader(TIMETABLE.read_text("utf-8").splitlines()))
COLUMNS = {"origin": "origin", "destination": "destination", "airline": "carrier"}
NOTHING_FOUND = {
    "destination": "I have no flight to {}.",
    "origin": "I have no flight there from {}.",
    "airline": "{} does not fly that route. Name another airline, or say any.",
}


def policy(turn: Turn) -> list[list[str]]:
    answers = ["tell_bags"] if "ask_bags" in turn.user_actions else []
    return [[*answers, next_step(turn)]]


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    if "book" in turn.results and not turn.state:
        return "offer_more"
    if missing := [slot for slot in ("destination", "origin") if slot not in turn.state]:
        return f"request_{missing[0]}"
    # A yes counts only for the flight that was just offered, with nothing changed since.
    if "offer" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "book"
        if "negate" in turn.user_actions:
            return "ask_change"
    return "offer"


def search(turn: Turn) -> dict[str, str]:
    found = FLIGHTS
    for slot in ("destination", "origin", "airline"):
        wanted = turn.state.get(slot, DONTCARE)
        if wanted != DONTCARE:
            found = [row for row in found if row[COLUMNS[slot]].lower() == wanted.lower()]
        if not found:
            turn.reject(slot, NOTHING_FOUND[slot].format(wanted))
            return {}
    cheapest = min(found, key=lambda row: int(row["fare"]))
    return {
        "carrier": cheapest["carrier"],
        "flight": cheapest["flight"],
        "route": f"from {cheapest['origin']} to {cheapest['destination']}",
        "time": cheapest["time"],
        "fare": cheapest["fare"],
    }


def book(turn: Turn) -> None:
    turn.clear()
