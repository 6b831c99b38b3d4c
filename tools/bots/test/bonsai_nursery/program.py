"""Offers bonsai one at a time, moving along the bench each time one is passed over."""

import re
from typing import Any

from anytod import DONTCARE, Turn

BENCH = (
    ("a ginseng ficus", "ficus", "indoors", 35, 6),
    ("a banyan-style ficus", "ficus", "indoors", 85, 14),
    ("a small jade", "jade", "indoors", 25, 4),
    ("a twin-trunk jade", "jade", "indoors", 60, 11),
    ("a windswept juniper", "juniper", "outdoors", 55, 8),
    ("a cascading juniper", "juniper", "outdoors", 140, 19),
    ("a trident maple", "maple", "outdoors", 95, 12),
    ("a red Deshojo maple", "maple", "outdoors", 190, 21),
    ("a black pine", "pine", "outdoors", 320, 35),
)


def policy(turn: Turn) -> list[list[str]]:
    said = turn.user_actions
    if "goodbye" in said:
        return [["goodbye"]]
    topics = ("care", "age", "shipping") if "tree" in turn.results else ("care", "shipping")
    answers = [topic for topic in topics if f"ask_{topic}" in said]
    if not turn.state and any("set_aside" in past.system_actions for past in turn.history):
        return [answers or ["bow"]]
    for slot in ("position", "species", "budget"):
        if slot not in turn.state:
            return [[*answers, f"request_{slot}"]]
    accepted = "show" in turn.system_actions and "affirm" in said
    if (accepted or "request_customer" in turn.system_actions) and same_search(turn):
        return [[*answers, "set_aside" if "customer" in turn.state else "request_customer"]]
    return [[*answers, "show"]]


def same_search(turn: Turn) -> bool:
    before = turn.history[-1].state
    return all(turn.state[slot] == before.get(slot) for slot in ("position", "species", "budget"))


def pick(turn: Turn) -> dict[str, str | int]:
    limit = re.search(r"\d+", turn.state["budget"].replace(",", ""))
    found = [
        (tree, price, years)
        for tree, species, position, price, years in BENCH
        if turn.state["species"] in (species, DONTCARE)
        and turn.state["position"] in (position, DONTCARE)
        and (limit is None or price <= int(limit[0]))
    ]
    if not found:
        turn.reject("species", "I have none of those for that spot and price.")
        return {}
    passed = sum(bool({"another", "negate"} & set(one.user_actions)) for one in so_far(turn))
    tree, price, years = found[passed % len(found)]
    return {"tree": tree, "price": price, "years": years}


def tag(turn: Turn) -> None:
    turn.clear()


def so_far(turn: Turn) -> list[Any]:
    """Earlier exchanges and this turn, which all have actions."""
    return [*turn.history, turn]
