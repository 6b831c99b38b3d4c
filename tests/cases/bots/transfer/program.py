"""Asks for each slot in order, confirms, and finishes on a yes. One action a turn."""

ORDER = ("recipient", "amount")


def policy(turn):
    if "ask_balance" in turn.user_actions:
        return ["tell_balance"]
    if "cancel" in turn.user_actions:
        return ["cancelled"]
    if missing := [slot for slot in ORDER if slot not in turn.state]:
        return [f"request_{missing[0]}"]
    if "confirm" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return ["done"]
        if "negate" in turn.user_actions:
            return ["ask_change"]
    return ["confirm"]
