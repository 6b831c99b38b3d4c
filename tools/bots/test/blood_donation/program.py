"""Make or cancel a donor's appointment. Cancelling needs a confirmation."""

from anytod import Turn

APPOINTMENT = ("centre", "date", "session")
REQUESTS = ("cancel_appointment", "make_appointment")
ENDINGS = ("schedule", "cancel", "keep")
START_TIMES = {"morning": "9:30", "afternoon": "14:00", "evening": "18:15"}


def current_request(turn: Turn) -> str:
    """Return the open request, "finished" after one has ended, or "" before any."""
    request = ""
    for past in turn.history:
        request = next((r for r in REQUESTS if r in past.user_actions), request)
        if any(action in ENDINGS for action in past.system_actions):
            request = "finished"
    return next((r for r in REQUESTS if r in turn.user_actions), request)


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    explanations = [
        f"explain_{topic}"
        for topic in ("eligibility", "preparation")
        if f"ask_{topic}" in turn.user_actions
    ]
    request = current_request(turn)
    if request == "cancel_appointment":
        return [*explanations, cancellation_step(turn)]
    gave_details = any(f"inform_{slot}" in turn.user_actions for slot in APPOINTMENT)
    if request == "make_appointment" or gave_details or (not request and turn.state):
        return [*explanations, booking_step(turn)]
    return explanations or ["thank_donor" if request else "welcome"]


def booking_step(turn: Turn) -> str:
    missing = [slot for slot in (*APPOINTMENT, "donor_name") if slot not in turn.state]
    return f"request_{missing[0]}" if missing else "schedule"


def cancellation_step(turn: Turn) -> str:
    if "donor_name" not in turn.state:
        return "request_donor_name"
    if "check_cancellation" in turn.system_actions:
        if "negate" in turn.user_actions:
            return "keep"
        if "affirm" in turn.user_actions or "cancel_appointment" in turn.user_actions:
            return "cancel"
    return "check_cancellation"


def schedule(turn: Turn) -> dict[str, str]:
    centre, date, session = (turn.state[slot] for slot in APPOINTMENT)
    day = "tomorrow" if date == "dontcare" else date
    return {
        "place": "Town Hall" if centre == "dontcare" else centre,
        "when": f"{day} at {START_TIMES.get(session, START_TIMES['morning'])}",
    }


def cancel(turn: Turn) -> dict[str, str]:
    for slot in APPOINTMENT:
        turn.state.pop(slot, None)
    return {}
