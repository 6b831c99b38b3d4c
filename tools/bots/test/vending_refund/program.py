"""Files vending machine refunds of up to 20 dollars."""

import re

from anytod import Turn

LIMIT = 20
HELP = {"ask_when": "when", "cant_find_number": "number_help"}


def policy(turn: Turn) -> list[list[str]]:
    said = turn.user_actions
    if "goodbye" in said:
        return [["goodbye"]]
    if "want_human" in said:
        return [["handoff"]]
    dollars = re.fullmatch(r"\$?(\d+(?:\.\d+)?)(?: dollars| bucks)?", turn.state.get("amount", ""))
    if dollars and float(dollars[1]) > LIMIT:
        turn.reject("amount", f"I can refund ${LIMIT} at most.")
    tips = [tip for action, tip in HELP.items() if action in said]
    if not turn.state and any("refund" in past.system_actions for past in turn.history):
        return [tips or ["done"]]
    for slot in ("problem", "machine", "amount", "paid_by", "email"):
        if slot not in turn.state:
            return [[*tips, f"request_{slot}"]]
    if "verify" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in said:
            return [[*tips, "refund"]]
        if "negate" in said:
            return [[*tips, "what_wrong"]]
    return [[*tips, "verify"]]


def file_refund(turn: Turn) -> None:
    turn.clear()
