"""Issue fishing permits, starting from an empty form for each one."""

from anytod import Turn

FIELDS = ("water", "permit_type", "start_date", "holder")
RULES = {"ask_catch_limit": "catch_rules", "ask_bait": "bait_rules"}
FEES = {"day": 9, "week": 28, "season": 110}


def permits_issued(turn: Turn) -> int:
    return sum("issue" in past.system_actions for past in turn.history)


def policy(turn: Turn) -> list[str]:
    acts = set(turn.user_actions)
    if "goodbye" in acts:
        return ["goodbye"]
    if rules := [rule for question, rule in RULES.items() if question in acts]:
        return rules
    if not turn.state and permits_issued(turn) and acts & {"thank", "negate"}:
        return ["offer_another"]
    if missing := [field for field in FIELDS if field not in turn.state]:
        return [f"request_{missing[0]}"]

    reviewed = any("review" in e.system_actions and e.state == turn.state for e in turn.history)
    if reviewed and "affirm" in acts:
        return ["issue"]
    if reviewed and "negate" in acts:
        return ["amend"]
    return ["review"]


def fee(turn: Turn) -> dict[str, str]:
    return {"fee": str(FEES.get(turn.state["permit_type"], FEES["day"]))}


def issue(turn: Turn) -> dict[str, str]:
    turn.state.clear()
    return {"number": f"FP-{2001 + permits_issued(turn)}"}
