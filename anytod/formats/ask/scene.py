"""What the questions about one user turn show of the conversation."""

from collections.abc import Mapping
from functools import cached_property

from anytod.agent import Context
from anytod.dialogue import DONTCARE, Slot
from anytod.formats.ask.wording import ANY, ask_without_options, last_words, likeness, quoted
from anytod.formats.text import MAX_UTTERANCE_CHARACTERS, spelt

_REPLY_WORDS, _OFFER_WORDS, _VALUE_WORDS = 28, 60, 12
_MOST_KNOWN, _MOST_RIVALS = 3, 2
# Older offers have lapsed, which also keeps a turn's cost flat in a long conversation.
_OFFER_LIFETIME = 8


class Scene:
    """The parts of a conversation that the questions about its last user turn can show."""

    def __init__(self, context: Context) -> None:
        self.context, self.schema = context, context.schema
        *earlier, current = context.exchanges
        self._earlier = earlier[-_OFFER_LIFETIME:]
        self.utterance = current.utterance
        self.before = context.previous_state
        self.reply = earlier[-1].reply if earlier else ""
        whole = quoted(current.utterance)
        self.message = whole[:MAX_UTTERANCE_CHARACTERS].rstrip()
        self.truncated = self.message != whole

    @cached_property
    def asked(self) -> list[str]:
        """The slots that the last reply asked for."""
        names = self._earlier[-1].system_actions if self._earlier else ()
        return [
            action.slot
            for action in map(self.schema.system_action.get, names)
            if action and action.slot and action.name == f"request_{action.slot}"
        ]

    @cached_property
    def offers(self) -> Mapping[str, str]:
        """Maps a slot to the newest reply that offered it a value, unless it has that value."""
        return {
            slot: reply
            for slot, (_, reply) in self._mentions.items()
            if slot not in self.before or self.before[slot].lower() not in reply.lower()
        }

    @cached_property
    def offering_actions(self) -> Mapping[str, str]:
        """Maps a slot to the newest system action that named a value for it."""
        return {slot: action for slot, (action, _) in self._mentions.items()}

    @cached_property
    def _mentions(self) -> Mapping[str, tuple[str, str]]:
        return {
            action.slot: (action.name, exchange.reply)
            for exchange in self._earlier
            for action in map(self.schema.system_action.get, exchange.system_actions)
            if action and action.slot and action.name != f"request_{action.slot}"
        }

    def exchange(self) -> str:
        return self._exchange(self.reply, _REPLY_WORDS)

    def exchange_for(self, slot: Slot) -> str:
        """Words the exchange, after any known values or earlier offer that may fill the slot."""
        known = "; ".join(f"{spelt(name)} {self.held(name)}" for name in self._lenders(slot))
        parts = [f"Known: {known}"] if known else []
        offer = self.offers.get(slot.name)
        if offer and offer != self.reply:
            parts.append(f"Earlier: {last_words(offer, _OFFER_WORDS)}")
        reply = self.reply.replace(slot.ask, ask_without_options(slot))
        parts.append(self._exchange(reply, _OFFER_WORDS if offer == self.reply else _REPLY_WORDS))
        return " ".join(parts)

    def notes(self, slot: Slot) -> list[str]:
        notes = []
        if slot.name in self.asked:
            notes.append("just asked")
        if slot.name in self.offers:
            notes.append("offered")
        if slot.name in self.before:
            notes.append(f"was {self.held(slot.name)}")
        return notes

    def rivals(self, slot: Slot) -> list[Slot]:
        """Returns the free-text slots that are likeliest to be confused with `slot`."""
        if slot.values:
            return []
        others = [
            other
            for other in self.schema.tracked_slots
            if other is not slot and not other.values and other.type == slot.type
        ]
        alike = sorted(others, key=lambda other: -likeness(slot, other))
        return [other for other in alike[:_MOST_RIVALS] if likeness(slot, other)]

    def held(self, name: str) -> str:
        value = self.before[name]
        words = quoted(ANY if value == DONTCARE else value).split()
        return " ".join(words if self.schema.slot[name].many else words[:_VALUE_WORDS])

    def _exchange(self, reply: str, most_words: int) -> str:
        agent = f"Agent: {last_words(reply, most_words)} " if reply.strip() else ""
        return f"{agent}User: {self.message}"

    def _lenders(self, slot: Slot) -> list[str]:
        """Returns the set slots whose value the user may reuse for `slot`: "the same day"."""
        alike = {
            other.name: likeness(slot, other)
            for other in self.schema.tracked_slots
            if other is not slot
            and not (slot.many or other.many)
            and (value := self.before.get(other.name, DONTCARE)) != DONTCARE
            and (value in slot.values if slot.values else not other.values)
        }
        return sorted(filter(alike.get, alike), key=lambda name: -alike[name])[:_MOST_KNOWN]
