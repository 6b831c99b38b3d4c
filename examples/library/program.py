"""Renews a borrowed book. The goals in bot.yaml lead the conversation, so there is no policy."""

from datetime import timedelta

from anytod import Turn


def renew(turn: Turn) -> dict[str, str]:
    """Runs when `renew` is selected, and returns fields for its reply."""
    due = turn.now + timedelta(weeks=1 if turn.state["period"] == "one week" else 2)
    return {"due": f"{due.day} {due:%B}"}
