"""The actions that every bot has, worded as the shipped model learnt them."""

from anytod.dialogue.schema import DONTCARE, Action, Sentence

OFF_TOPIC, FALLBACK = "off_topic", "fallback"

USER_ACTIONS = tuple(
    Action(name, description, self_explanatory=True)
    for name, description in (
        ("affirm", "user says yes"),
        ("negate", "user says no"),
        ("thank", "user thanks the system"),
        ("goodbye", "user ends the conversation"),
        (OFF_TOPIC, "user says something that the task does not cover"),
    )
)

SYSTEM_ACTIONS = tuple(
    Action(name, description, self_explanatory=True, say=(Sentence(text),))
    for name, description, text in (
        ("goodbye", "end the conversation", "Goodbye."),
        (FALLBACK, "say that this is beyond the system", "Sorry, I can't help with that."),
    )
)


def request(slot: str, *say: Sentence) -> Action:
    return Action(f"request_{slot}", "ask the user for {slot}", slot, True, say)


def spoken(value: str) -> str:
    """Words a slot's value for a reply, where `DONTCARE` becomes "any"."""
    return "any" if value == DONTCARE else value
