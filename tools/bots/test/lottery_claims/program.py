"""Registers prize claims. Scratch cards have no draw; only big winners may be named."""

import re

from anytod import Turn

CASH_LIMIT = 600
PUBLICITY_FROM = 10_000
NOTICES = {
    "ask_tax": "explain_tax",
    "ask_deadline": "explain_deadline",
    "report_damage": "explain_damage",
}


def policy(turn: Turn) -> list[list[str]]:
    if turn.state.get("payout") == "cash" and dollars(turn) > CASH_LIMIT:
        turn.reject("payout", f"Prizes over ${CASH_LIMIT} cannot be paid in cash.")
    notices = [notice for action, notice in NOTICES.items() if action in turn.user_actions]
    return [[*notices, proceed(turn)]]


def dollars(turn: Turn) -> int:
    prize = turn.state.get("prize", "").replace(",", "").lower()
    figure = re.search(r"(\d+(?:\.\d+)?) ?(million|k\b)?", prize)
    if figure is None:
        return 0
    return int(float(figure[1]) * {"million": 1_000_000, "k": 1_000, None: 1}[figure[2]])


def proceed(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    if "claim" in turn.results and not turn.state:
        return "congratulate"
    form = ["game", "draw_date", "serial", "prize", "claimant", "payout"]
    if turn.state.get("game") == "scratch card":
        form.remove("draw_date")
    if dollars(turn) >= PUBLICITY_FROM:
        form.append("publicity")
    for slot in form:
        if slot not in turn.state:
            return f"request_{slot}"
    if "declaration" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "register"
        if "negate" in turn.user_actions:
            return "ask_amendment"
    return "declaration"


def register(turn: Turn) -> dict[str, str]:
    turn.clear()
    return {"claim": f"C-{70200 + len(turn.history)}"}
