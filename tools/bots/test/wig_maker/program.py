"""Takes a wig commission. The model chooses among the explanations and open questions."""

from anytod import Turn

BRIEF = ("fibre", "colour", "length", "head_size", "medical", "fitting_date")
EXPLANATIONS = ["explain_measuring", "explain_lead_time", "explain_upkeep", "explain_price"]


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    if not turn.state and any("open_commission" in past.system_actions for past in turn.history):
        return [*EXPLANATIONS, "farewell"]
    if questions := [f"request_{slot}" for slot in BRIEF if slot not in turn.state]:
        return [*EXPLANATIONS, *questions[:3]]
    if "summarise" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return ["open_commission"]
        if "negate" in turn.user_actions:
            return ["invite_change"]
    return [*EXPLANATIONS, "summarise"]


def open_commission(turn: Turn) -> None:
    turn.clear()
