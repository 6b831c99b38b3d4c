"""Renews a borrowed book."""

from datetime import date, timedelta

from anytod import Turn


def policy(turn: Turn) -> list[str | list[str]]:
    """Runs on every turn, and returns the choices that would do."""
    missing = [slot for slot in ("title", "period") if slot not in turn.state]
    if "goodbye" in turn.user_actions and missing:
        return ["goodbye"]
    answers = ["tell_fine"] if "ask_fine" in turn.user_actions else []
    if "due" in turn.results and not turn.state:
        return [answers or "offer_more"]
    # An inner list is one choice: all of it is done, in order.
    return [[*answers, f"request_{missing[0]}" if missing else "renew"]]


def renew(turn: Turn) -> dict[str, str]:
    """Runs when `renew` is selected, and returns fields for its reply."""
    # The period is "dontcare" if the user does not mind, and that gets two weeks.
    due = date.today() + timedelta(weeks=1 if turn.state["period"] == "one week" else 2)
    turn.clear()  # Or the policy would renew the same book on every later turn.
    return {"due": f"{due.day} {due:%B}"}
