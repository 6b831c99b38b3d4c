"""Arrange a tuning on the customer's first or second choice of day."""

from anytod import Turn

FULL_DAYS = {"Wednesday", "Saturday"}
REMARKS = (
    ("report_fault", "note_fault"),
    ("ask_fee", "quote_fee"),
    ("ask_frequency", "advise_frequency"),
)


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    if turn.state.get("piano") == "digital":
        del turn.state["piano"]
        return ["decline_digital"]
    if "decline_digital" in turn.system_actions and "thank" in turn.user_actions:
        return ["sign_off"]

    actions = [reply for heard, reply in REMARKS if heard in turn.user_actions]
    wanted = ["piano", "town", "preferred_day"]
    if turn.state.get("preferred_day") != "dontcare":
        wanted.append("backup_day")
    unknown = [slot for slot in wanted if slot not in turn.state]
    if unknown:
        actions.append(f"request_{unknown[0]}")
    elif not turn.history or turn.history[-1].state != turn.state:
        actions.append("arrange_visit")
    return actions or ["sign_off"]


def arrange_visit(turn: Turn) -> dict[str, str]:
    choices = (turn.state.get(slot, "dontcare") for slot in ("preferred_day", "backup_day"))
    free = [day for day in choices if day != "dontcare" and day not in FULL_DAYS]
    return {"day": free[0] if free else "Monday"}
