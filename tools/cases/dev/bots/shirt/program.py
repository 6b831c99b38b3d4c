from anytod import Turn


def policy(turn: Turn) -> list[str]:
    if missing := [slot for slot in ("colour", "size", "gift_wrap") if slot not in turn.state]:
        return [f"request_{missing[0]}"]
    agreed = "confirm" in turn.system_actions and "affirm" in turn.user_actions
    return ["done"] if agreed and turn.state == turn.history[-1].state else ["confirm"]
