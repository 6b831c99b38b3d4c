"""The actions that bots have without declaring them, worded as the shipped model learnt them."""

from anytod.dialogue.schema import Action, Sentence

AFFIRM, NEGATE, OFF_TOPIC, NEVER_MIND = "affirm", "negate", "off_topic", "never_mind"
FALLBACK, SAY_DROPPED = "fallback", "say_dropped"
ASK_RETRY, WARN_REPEAT, ASK_REPEAT = "ask_retry", "warn_repeat", "ask_repeat"
ASK_GOAL, ASK_WHICH_GOAL, RESUME_GOAL = "ask_goal", "ask_which_goal", "resume_goal"

USER_ACTIONS = tuple(
    Action(name, description, self_explanatory=True)
    for name, description in (
        (AFFIRM, "user says yes"),
        (NEGATE, "user says no"),
        ("thank", "user thanks the system"),
        ("goodbye", "user ends the conversation"),
        (OFF_TOPIC, "user says something that the task does not cover"),
    )
)

GIVING_UP = Action(NEVER_MIND, "user gives up, and wants to stop or cancel this request")
"""A user action of bots that have goals or confirmations."""


def _saying(name: str, description: str, text: str) -> Action:
    return Action(name, description, self_explanatory=True, say=(Sentence(text),))


SYSTEM_ACTIONS = (
    _saying("goodbye", "end the conversation", "Goodbye."),
    _saying(FALLBACK, "say that this is beyond the system", "Sorry, I can't help with that."),
)

CALL_ACTIONS = (
    _saying(ASK_RETRY, "offer to try again", "That did not work last time. Shall I try again?"),
    _saying(WARN_REPEAT, "warn of a repeat", "An earlier attempt may have gone through."),
    _saying(ASK_REPEAT, "offer to repeat", "Shall I go ahead anyway?"),
    _saying(SAY_DROPPED, "say that the request is dropped", "Okay, I won't do that."),
)
"""The system actions of bots that have calls, confirmations or goals."""

GOAL_ACTIONS = (
    _saying(ASK_GOAL, "ask what the user wants", "What can I do for you?"),
    _saying(ASK_WHICH_GOAL, "ask which goal is meant", "Which do you mean: {goals}?"),
    _saying(RESUME_GOAL, "return to a goal that was interrupted", "Back to {goal}."),
)


def request(slot: str, *say: Sentence) -> Action:
    return Action(f"request_{slot}", "ask the user for {slot}", slot, True, say)


def confirmation_of(action: str) -> str:
    """The name of the system action that asks whether to do `action`."""
    return f"confirm_{action}"
