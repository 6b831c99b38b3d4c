"""One policy program for every SGD service."""

from collections.abc import Iterable, Sequence

from anytod.corpora.sgd.services import Intent, Service
from anytod.dialogue import Exchange, Turn, inform


class Policy:
    """Recommends system actions from the active intent and what the user just did."""

    def __init__(self, services: Sequence[Service]) -> None:
        self._intents = {
            intent.name: intent for service in services for intent in service.intents.values()
        }
        self._slots = [slot.name for service in services for slot in service.slots.values()]
        self._bookings_after = {
            intent.name: [other.name for other in service.intents.values() if other.transactional]
            for service in services
            for intent in service.intents.values()
        }

    def __call__(self, turn: Turn) -> list[str]:
        did = set(turn.user_actions)
        intent = self._active_intent(turn)
        answers = [f"tell_{slot}" for slot in self._slots if f"ask_{slot}" in did]
        informed = [slot for slot in self._slots if inform(slot) in did]
        moved_on = informed or did & {*self._intents, "accept_suggestion"}
        was_asked = any(action.startswith("request_") for action in turn.system_actions)
        agreed_to_proposal = "affirm" in did and not was_asked

        if "goodbye" in did:
            return ["goodbye"]
        if intent and intent.transactional and agreed_to_proposal and not moved_on:
            retry = _each("offer", (*intent.required, *intent.optional, *intent.offered))
            return [*answers, "report_success", "report_failure", "anything_else", *retry]
        if answers:
            return answers
        if intent and (moved_on or did & {"want_alternatives", "affirm"}):
            return _pursue(intent, turn)
        if intent and "select" in did:
            return [*_each("suggest", self._bookings_after[intent.name]), "anything_else"]
        return ["goodbye" if "anything_else" in turn.system_actions else "anything_else"]

    def _active_intent(self, turn: Turn) -> Intent | None:
        """The intent that the user last named or accepted."""
        active = None
        suggested: list[str] = []
        for exchange in (*turn.history, Exchange(turn.utterance, user_actions=turn.user_actions)):
            accepted = suggested if "accept_suggestion" in exchange.user_actions else []
            for name in (*accepted, *exchange.user_actions):
                active = self._intents.get(name, active)
            suggested = [n for n in self._intents if f"suggest_{n}" in exchange.system_actions]
        return active


def _pursue(intent: Intent, turn: Turn) -> list[str]:
    """Asks for what is missing; then confirms a transaction, or presents a search."""
    if missing := [slot for slot in intent.required if slot not in turn.state]:
        return _each("request", missing)
    if intent.transactional:
        return _each("confirm", (*intent.required, *intent.optional))
    found_nothing = ["report_failure", "anything_else"]
    return [
        *_each("offer", intent.offered),
        "tell_count",
        *(found_nothing if "want_alternatives" in turn.user_actions else []),
    ]


def _each(verb: str, names: Iterable[str]) -> list[str]:
    return [f"{verb}_{name}" for name in names]
