"""The schema of a dialogue's services. No action depends on what occurs in the dialogues."""

from collections.abc import Iterator, Sequence

from anytod.corpora.sgd import templates
from anytod.corpora.sgd.services import Service
from anytod.dialogue import Action, Schema, Sentence

# SGD's act → the action's name and description.
SHARED_USER_ACTS = {
    "AFFIRM": ("affirm", "user agrees to what the system proposed"),
    "NEGATE": ("negate", "user says no"),
    "AFFIRM_INTENT": ("accept_suggestion", "user wants the task that the system suggested"),
    "NEGATE_INTENT": (
        "decline_suggestion",
        "user does not want the task that the system suggested",
    ),
    "SELECT": ("select", "user picks the result that was offered"),
    "REQUEST_ALTS": ("want_alternatives", "user asks for other results"),
    "THANK_YOU": ("thank", "user thanks the system"),
    "GOODBYE": ("goodbye", "user ends the conversation"),
}
SHARED_SYSTEM_ACTS = {
    "INFORM_COUNT": ("tell_count", "say how many results there are"),
    "NOTIFY_SUCCESS": ("report_success", "say that the request went through"),
    "NOTIFY_FAILURE": ("report_failure", "say that the request did not go through"),
    "REQ_MORE": ("anything_else", "ask whether the user needs more help"),
    "GOODBYE": ("goodbye", "end the conversation"),
}
# SGD's act → the verb that starts the action's name, and its description.
SYSTEM_SLOT_ACTS = {
    "REQUEST": ("request", "ask the user for {slot}"),
    "CONFIRM": ("confirm", "check {slot} with the user"),
    "OFFER": ("offer", "propose a {slot}"),
    "INFORM": ("tell", "tell the user {slot}"),
}
_PLAIN_WORDING = {
    "INFORM_COUNT": "I found some results.",
    "NOTIFY_SUCCESS": "That is done.",
    "NOTIFY_FAILURE": "Sorry, that did not work.",
    "REQ_MORE": "Can I help you with anything else?",
    "GOODBYE": "Have a good day.",
}


def build_schema(services: Sequence[Service]) -> Schema:
    return Schema(
        name="+".join(service.name for service in services),
        slots=tuple(slot for service in services for slot in service.slots.values()),
        user_actions=tuple(_user_actions(services)),
        system_actions=tuple(_system_actions(services)),
        services=tuple(service.prefix.rstrip("_") for service in services if service.prefix),
    )


def _user_actions(services: Sequence[Service]) -> Iterator[Action]:
    for service in services:
        for intent in service.intents.values():
            yield Action(intent.name, f"user wants to {intent.description}")
        for slot in service.slots.values():
            yield Action(f"ask_{slot.name}", "user asks for {slot}", slot.name, True)
    for name, description in SHARED_USER_ACTS.values():
        yield Action(name, description, self_explanatory=True)


def _system_actions(services: Sequence[Service]) -> Iterator[Action]:
    for service in services:
        for act, (verb, description) in SYSTEM_SLOT_ACTS.items():
            for original, slot in service.slots.items():
                if slot.tracked or act in ("OFFER", "INFORM"):
                    say = templates.slot_sentences(service, act, original)
                    yield Action(f"{verb}_{slot.name}", description, slot.name, True, say)
        for original, intent in service.intents.items():
            yield Action(
                f"suggest_{intent.name}",
                f"ask whether the user wants to {intent.description}",
                self_explanatory=True,
                say=(
                    *templates.intent_sentences(service, "OFFER_INTENT", original),
                    Sentence(f"Would you like to {intent.description}?"),
                ),
            )
    for act, (name, description) in SHARED_SYSTEM_ACTS.items():
        say = (*templates.outcome_sentences(services, act), Sentence(_PLAIN_WORDING[act]))
        yield Action(name, description, self_explanatory=True, say=say)
