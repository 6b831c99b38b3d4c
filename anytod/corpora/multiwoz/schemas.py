"""The schema of a dialogue's domains, in the action names that a model learns from SGD."""

import re
from collections.abc import Iterator, Sequence

from anytod.corpora.multiwoz.layout import SchemaService
from anytod.dialogue import Action, Schema, Sentence, Slot

BOOKABLE = ("hotel", "restaurant", "taxi", "train")

# Values in the dev split's states that the 2.2 schema does not list.
_MORE_VALUES = {"attraction-type": ("church",)}

_SHARED_USER_ACTIONS = {"thank": "user thanks the system", "goodbye": "user ends the conversation"}
_SHARED_SYSTEM_ACTIONS = {
    "tell_count": ("say how many results there are", "I found some results."),
    "report_failure": ("say that the request did not go through", "Sorry, that did not work."),
    "anything_else": ("ask whether the user needs more help", "Can I help you with anything else?"),
    "goodbye": ("end the conversation", "Have a good day."),
}
_OFFERS = {"name": "How about {}?", "train_id": "There is train {}."}


def slot_name(name: str) -> str:
    """Converts a MultiWOZ slot's name to ours: `hotel-bookday` becomes `hotel_book_day`."""
    words = re.sub(r"(?<=-)(book|price(?=range)|arrive|leave|entrance|open|train)", r"\1_", name)
    return re.sub("-ref$", "-reference", words).replace("-", "_")


def is_booking_detail(slot: str) -> bool:
    domain, _, rest = slot.partition("_")
    return rest.startswith("book_") or domain == "taxi"


def build_schema(services: Sequence[SchemaService]) -> Schema:
    slots = [slot for service in services for slot in _slots(service)]
    user = [
        *(
            Action(intent["name"], f"user wants to {intent['description']}")
            for service in services
            for intent in service["intents"]
        ),
        *(Action(f"ask_{slot.name}", "user asks for {slot}", slot.name, True) for slot in slots),
        *(Action(name, text, self_explanatory=True) for name, text in _SHARED_USER_ACTIONS.items()),
    ]
    domains = [service["service_name"] for service in services]
    system = [
        *(action for slot in slots for action in _slot_actions(slot)),
        *(
            _says(f"suggest_book_{domain}", f"offer to book the {domain}", "Shall I book it?")
            for domain in domains
            if domain in BOOKABLE
        ),
        _says("report_success", "say that the request went through", _confirmation(slots)),
        *(_says(name, *texts) for name, texts in _SHARED_SYSTEM_ACTIONS.items()),
    ]
    name = "+".join(domains)
    return Schema(name, tuple(slots), tuple(user), tuple(system), services=tuple(domains))


def _slots(service: SchemaService) -> Iterator[Slot]:
    settable = {slot for intent in service["intents"] for slot in intent["optional_slots"]}
    for slot in service["slots"]:
        listed = slot.get("possible_values", []) if slot["is_categorical"] else []
        # Parking and internet list "free" beside "yes", and the standard scorer equates the two.
        distinct = [value for value in listed if value != "free"]
        values = (*distinct, *_MORE_VALUES.get(slot["name"], ()))
        yield Slot(slot_name(slot["name"]), slot["description"], values, slot["name"] in settable)


def _slot_actions(slot: Slot) -> Iterator[Action]:
    short_name, field = slot.name.partition("_")[2], "{" + slot.name + "}"
    label = short_name.replace("_", " ")
    told = Sentence(f"The {label} is {field}.")
    offered = Sentence(_OFFERS[short_name].format(field)) if short_name in _OFFERS else told
    if slot.tracked:
        asked = Sentence(f"What {label} would you like?")
        yield Action(f"request_{slot.name}", "ask the user for {slot}", slot.name, True, (asked,))
    yield Action(f"offer_{slot.name}", "propose a {slot}", slot.name, True, (offered,))
    yield Action(f"tell_{slot.name}", "tell the user {slot}", slot.name, True, (told,))


def _confirmation(slots: Sequence[Slot]) -> str:
    """Words a booking's success with its reference, which a model trained on SGD seldom tells."""
    references = [slot.name for slot in slots if slot.name.endswith("_reference")]
    # The database holds no references, so every domain's reference is the same placeholder.
    return f"It is booked under {{{references[0]}}}." if references else "Your booking is made."


def _says(name: str, description: str, text: str) -> Action:
    return Action(name, description, self_explanatory=True, say=(Sentence(text),))
