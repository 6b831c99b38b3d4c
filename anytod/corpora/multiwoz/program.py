"""The policy of the AnyTOD paper's appendix A.7, with the changes in docs/multiwoz.md."""

from collections.abc import Sequence

from anytod.corpora.multiwoz.schemas import is_booking_detail
from anytod.dialogue import Schema, Turn, inform


class Policy:
    """Recommends system actions for the domain that the user last spoke of."""

    def __init__(self, schema: Schema, domains: Sequence[str]) -> None:
        self._schema, self._domains = schema, domains

    def __call__(self, turn: Turn) -> list[str]:
        did, domain = turn.user_actions, self._active_domain(turn)
        venue = "train_train_id" if domain == "train" else f"{domain}_name"
        slots = [slot.name for slot in self._schema.slots]
        given = [slot for slot in slots if inform(slot) in did]
        # A zero-shot model names the wish to book only when it is first said, before the details.
        details = [slot for slot in given if slot.startswith(domain) and is_booking_detail(slot)]
        if f"book_{domain}" in did or details:
            # Given more to choose from, the selector often leaves out the proof of the booking.
            is_taxi = domain == "taxi"
            advice = ["tell_taxi_type", "tell_taxi_phone"] if is_taxi else ["report_success"]
        else:
            advice = [f"offer_{venue}", f"suggest_book_{domain}"]
        # Answers come first, as in the programs that a model is trained on.
        advice[:0] = [f"tell_{slot}" for slot in slots if f"ask_{slot}" in did]
        if {"thank", "goodbye"} & set(did):
            advice += ["goodbye", "anything_else"]
        return [action for action in advice if action in self._schema.system_action]

    def _active_domain(self, turn: Turn) -> str:
        """Returns the domain of the user's latest action that names a domain."""
        actions = [action for exchange in turn.history for action in exchange.user_actions]
        named = [
            word
            for action in (*actions, *turn.user_actions)
            for word in action.split("_")[:2]
            if word in self._domains
        ]
        return named[-1] if named else self._domains[0]
