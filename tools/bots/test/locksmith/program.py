"""Send a locksmith as soon as the job is known, then keep it up to date."""

from anytod import Turn


def job_status(turn: Turn) -> str:
    for past in reversed(turn.history):
        if "stand_down" in past.system_actions:
            return "cancelled"
        if "dispatch" in past.system_actions:
            return "sent"
    return "new"


def policy(turn: Turn) -> list[str]:
    if "cancel_callout" in turn.user_actions:
        turn.state.clear()
        return ["stand_down"]
    if "goodbye" in turn.user_actions:
        return ["goodbye"]

    replies = [f"tell_{x}" for x in ("cost", "wait", "payment") if f"ask_{x}" in turn.user_actions]
    status = job_status(turn)
    if status == "cancelled" and not turn.state:
        return replies or ["stay_available"]
    if status == "sent":
        if turn.state != turn.history[-1].state:
            replies.append("update_job")
        return replies or ["reassure"]
    missing = [slot for slot in ("problem", "address", "phone") if slot not in turn.state]
    return [*replies, f"request_{missing[0]}" if missing else "dispatch"]


def dispatch(turn: Turn) -> dict[str, str]:
    return {"locksmith": "Priya" if turn.state["problem"] == "lock change" else "Tom"}
