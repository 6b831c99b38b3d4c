"""Schedules appraisals and pickups at a pawnshop."""

from anytod import Turn

NEEDS = {
    "pawn": ("item", "condition", "amount", "term", "visit"),
    "sell": ("item", "condition", "amount", "visit"),
    "redeem": ("ticket", "visit"),
}
TOPICS = ("interest", "default", "documents")
REFUSED = {"gun", "pistol", "rifle", "shotgun"}


def policy(turn: Turn) -> list[list[str]]:
    if REFUSED & set(turn.state.get("item", "").lower().split()):
        turn.reject("item", "We don't take firearms.")
    return [[*(topic for topic in TOPICS if f"ask_{topic}" in turn.user_actions), counter(turn)]]


def business(turn: Turn) -> str | None:
    actions = list(turn.user_actions)
    for past in reversed(turn.history):
        if {"schedule", "no_problem"} & set(past.system_actions):
            break
        actions += past.user_actions
    return next((action for action in actions if action in NEEDS), None)


def counter(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    goal = business(turn)
    if goal is None:
        return "anytime" if "thank" in turn.user_actions else "which_service"
    if missing := [slot for slot in NEEDS[goal] if slot not in turn.state]:
        return f"request_{missing[0]}"
    offer = "offer_pickup" if goal == "redeem" else "offer_appraisal"
    if offer in turn.system_actions and turn.state == turn.history[-1].state:
        if "affirm" in turn.user_actions:
            return "schedule"
        if "negate" in turn.user_actions:
            return "no_problem"
    return offer


def reset(turn: Turn) -> None:
    turn.clear()
