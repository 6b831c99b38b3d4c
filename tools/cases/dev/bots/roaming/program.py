from anytod import Turn


def policy(turn: Turn) -> list[str]:
    missing = [slot for slot in ("country", "duration", "calls") if slot not in turn.state]
    return [f"request_{missing[0]}"] if missing else ["done"]
