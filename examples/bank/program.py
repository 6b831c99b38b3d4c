"""A made-up bank with two ways to sign in: account and PIN, or security questions."""

import sqlite3
from decimal import Decimal
from pathlib import Path

from anytod import Turn, follow_goals

DATABASE = sqlite3.connect(":memory:")
DATABASE.executescript(Path(__file__).with_name("customers.sql").read_text("utf-8"))

WAYS_IN = ("sign_in", "forgot")


def policy(turn: Turn) -> list[str]:
    """Follows the goals, but lets none begin until the customer has signed in."""
    wanted = [goal for goal in turn.goals if goal not in WAYS_IN]
    if "holder" in turn.memory:
        turn.goals = wanted
    elif "never_mind" in turn.user_actions:
        turn.goals = []
    elif turn.goals:
        newest = next((goal for goal in turn.goals if goal in WAYS_IN), "sign_in")
        turn.goals = [newest, *wanted]
    return follow_goals(turn)


def check_pin(turn: Turn) -> None:
    sign_in(turn, ("name", "account", "pin"))


def check_answers(turn: Turn) -> None:
    sign_in(turn, ("name", "birthplace", "pet"))


def sign_in(turn: Turn, slots: tuple[str, ...]) -> None:
    # Column names come from this file. What the user typed goes in as parameters.
    condition = " AND ".join(f"{slot} = ?" for slot in slots)
    query = f"SELECT name, balance FROM customers WHERE {condition}"
    customer = DATABASE.execute(query, [turn.values[slot] for slot in slots]).fetchone()
    turn.clear(*slots)
    if customer:
        # A real bank would keep only the customer's id here. This one forgets its transfers.
        turn.memory.update(holder=customer[0], balance=f"{customer[1]:.2f}")
    else:
        turn.reject("name", "Those details do not match our records.")


def look_up(turn: Turn) -> dict[str, str]:
    return {"holder": turn.memory["holder"], "balance": f"{Decimal(turn.memory['balance']):,.2f}"}


def send(turn: Turn) -> None:
    balance = Decimal(turn.memory["balance"])
    if 0 < turn.values["amount"] <= balance:
        turn.memory["balance"] = str(balance - turn.values["amount"])
    else:
        turn.reject("amount", f"You can send between $0.01 and ${balance:,.2f}.")
