def policy(turn):
    if "ask_fine" in turn.user_actions:
        return ["tell_fine"]
    missing = [slot for slot in ("title", "period") if slot not in turn.state]
    return [f"request_{missing[0]}"] if missing else ["renew"]


def renew(turn):
    return {"due": "3 May"}
