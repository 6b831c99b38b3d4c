"""A made-up bank with two ways to authenticate: account and PIN, or security questions."""

import sqlite3
from pathlib import Path

from anytod import Turn

DATABASE = sqlite3.connect(":memory:")
DATABASE.executescript(Path(__file__).with_name("customers.sql").read_text("utf-8"))

BY_PIN = ("name", "account", "pin")
BY_QUESTIONS = ("name", "birthplace", "pet")


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    if "balance" in turn.results and not turn.state:
        return ["offer_more"]
    missing = [slot for slot in credentials(turn) if slot not in turn.state]
    return [f"request_{missing[0]}"] if missing else ["tell_balance"]


def credentials(turn: Turn) -> tuple[str, ...]:
    did = list(turn.user_actions)
    for past in reversed(turn.history):
        if "look_up" in past.results:  # That ended the attempt before this one.
            break
        did += past.user_actions
    return BY_QUESTIONS if "forgot" in did else BY_PIN


def look_up(turn: Turn) -> dict[str, str]:
    slots = credentials(turn)
    # Column names come from this file. What the user typed goes in as parameters.
    condition = " AND ".join(f"{slot} = ?" for slot in slots)
    query = f"SELECT name, balance FROM customers WHERE {condition}"
    customer = DATABASE.execute(query, [turn.state[slot] for slot in slots]).fetchone()
    turn.clear()
    if not customer:
        turn.reject("name", "Those details do not match our records.")
        return {}
    return {"holder": customer[0], "balance": f"{customer[1]:,.2f}"}
