"""Issues fishing permits, and leaves the choice of answers to the model."""

from anytod import Turn

ORDER = ("water", "term", "start_date", "rods", "age", "email")
FACTS = ["tell_fee", "tell_catch_limit", "tell_bait_rules"]


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    rods = turn.state.get("rods", "")
    if rods.isdigit() and int(rods) > 3:
        turn.reject("rods", "A permit covers three rods at most.")
    if "issue" in turn.results and not turn.state:
        return [*FACTS, "sign_off"]
    if missing := [f"request_{slot}" for slot in ORDER if slot not in turn.state]:
        return [*FACTS, *missing[:2]]
    if "confirm" in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return ["issue"]
        if "negate" in turn.user_actions:
            return ["ask_correction"]
    return [*FACTS, "confirm"]


def issue(turn: Turn) -> dict[str, str]:
    turn.clear()
    return {"permit": f"TV-{4100 + len(turn.history)}"}
