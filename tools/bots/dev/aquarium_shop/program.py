"""Holds fish that are in stock, and reads water tests."""

import re

from anytod import Turn

STOCK = ("tetra", "gupp", "cory", "shrimp", "angelfish", "betta", "snail")
READINGS = ("ph", "nitrate", "tank_volume")
ENDINGS = {"hold", "no_hold", "advise"}
HIGH_NITRATE = 40


def policy(turn: Turn) -> list[list[str]]:
    answers = [t for t in ("hours", "guarantee") if f"ask_{t}" in turn.user_actions]
    return [[*answers, next_step(turn)]]


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    testing = "water_help" in turn.user_actions or "request_ph" in turn.system_actions
    if testing or any(slot in turn.state for slot in READINGS):
        return next((f"request_{s}" for s in READINGS if s not in turn.state), "advise")
    species = turn.state.get("species")
    if species is None:
        served = any(ENDINGS & set(past.system_actions) for past in turn.history)
        return "more" if served else "request_species"
    if not any(stem in species.lower() for stem in STOCK):
        turn.reject("species", f"Sorry, we have no {species} this week.")
        return "request_species"
    return hold_step(turn)


def hold_step(turn: Turn) -> str:
    if "count" in turn.state:
        return "hold" if "customer" in turn.state else "request_customer"
    if "request_count" in turn.system_actions:
        return "request_count"
    if "offer_hold" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "request_count"
        if "negate" in turn.user_actions:
            return "no_hold"
    return "offer_hold"


def hold(turn: Turn) -> None:
    turn.clear("species", "count", "customer")


def advise(turn: Turn) -> dict[str, str]:
    number = re.search(r"\d+", turn.state["nitrate"])
    turn.clear(*READINGS)
    if number and int(number[0]) >= HIGH_NITRATE:
        return {"advice": "That nitrate is high. Change a third of the water today."}
    return {"advice": "Keep up the weekly water changes, and bring us a sample if in doubt."}
