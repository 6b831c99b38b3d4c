"""The flight search of the AnyTOD paper's Figure 1, over a made-up timetable."""

import csv
from pathlib import Path

from anytod import DONTCARE, Turn, follow_goals

TIMETABLE = Path(__file__).with_name("flights.csv")
FLIGHTS = list(csv.DictReader(TIMETABLE.read_text("utf-8").splitlines()))
COLUMNS = {"origin": "origin", "destination": "destination", "airline": "carrier"}
NOTHING_FOUND = {
    "destination": "I have no flight to {}.",
    "origin": "I have no flight there from {}.",
    "airline": "{} does not fly that route. Name another airline, or say any.",
}


def policy(turn: Turn) -> list[str]:
    if "ask_goal" in turn.system_actions and "affirm" in turn.user_actions:
        turn.goals.append("find_flight")
    return follow_goals(turn)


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
