"""Asks for each slot in order, confirms, and finishes on a yes. One action a turn."""

ORDER = ("origin", "origin_home", "destination", "destination_home")


def policy(turn):
    if missing := [slot for slot in ORDER if slot not in turn.state]:
        return [f"request_{missing[0]}"]
    if "confirm" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return ["done"]
        if "negate" in turn.user_actions:
            return ["ask_change"]
    return ["confirm"]
