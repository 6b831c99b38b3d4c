"""Price a hire and reserve it. A plain no to the price empties the form."""

from anytod import Turn

FORM = ("gear", "level", "boot_size", "days", "helmet")
FAQ = {"ask_hours": "tell_hours", "ask_damage": "tell_damage", "ask_lessons": "tell_lessons"}
DAY_RATES = {"beginner": 20, "intermediate": 28, "expert": 38}


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    faq = [FAQ[action] for action in turn.user_actions if action in FAQ]
    for slot in FORM:
        if slot not in turn.state:
            return [*faq, f"request_{slot}"]

    same_form = [past for past in turn.history if past.state == turn.state]
    if any("reserve" in past.system_actions for past in same_form):
        return faq or ["enjoy"]
    if same_form and "confirm_hire" in turn.system_actions:
        if "affirm" in turn.user_actions:
            return [*faq, "reserve"]
        if "negate" in turn.user_actions:
            turn.state.clear()
            return [*faq, "start_over"]
    return [*faq, "confirm_hire"]


def price(turn: Turn) -> dict[str, str]:
    rate = DAY_RATES.get(turn.state["level"], DAY_RATES["beginner"])
    if turn.state["helmet"] == "yes":
        rate += 4
    days = turn.state["days"]
    return {"total": str(rate * (int(days) if days.isdigit() else 1))}


def reserve(turn: Turn) -> dict[str, str]:
    return {"rack": "B" if turn.state["gear"] == "snowboard" else "A"}
