"""Checks each value that a tracker found against the message and the slot."""

from anytod.bots.hearing import bare_answers, choices, english, shapes, spans
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue import DONTCARE, ITEM_SEPARATOR, Slot, inform, types

_SURE_OF_ANY = 0.95


def check_values(situation: Situation, reading: Reading) -> None:
    """Keeps the values that the user really gave, in their own words."""
    for name, value in reading.values.items():
        slot = situation.schema.slot[name]
        if value == DONTCARE and value not in slot.values:
            is_said = _says_any(situation.text, reading.sureness(inform(name)))
            kept = [value] if slot.allow_any and is_said else []
            if not slot.allow_any and slot.values and slot == situation.asked:
                reading.refused[name] = ""
        else:
            old = slot.items(situation.before[name]) if name in situation.before else []
            items = (
                item if item in old and slot.many else _checked(situation, reading, slot, item)
                for item in slot.items(value)
            )
            kept = list(dict.fromkeys(filter(None, items)))
            if slot.many and kept == old:
                kept = []
        if kept:
            reading.changes[name] = ITEM_SEPARATOR.join(kept)
        else:
            del reading.changes[name]


def check_types(situation: Situation, reading: Reading) -> None:
    """Refuses the values that do not parse. It is also applied to the labels of a test."""
    for name, value in reading.values.items():
        slot = situation.schema.slot[name]
        try:
            types.parse(slot, value, situation.now)
        except types.Refusal as refusal:
            del reading.changes[name]
            reading.refused[name] = str(refusal)


def keep_the_first_words(situation: Situation, reading: Reading) -> None:
    """Saying a value again in other words, as "50" for "$50", changes nothing."""
    for name, value in reading.values.items():
        slot, old, now = situation.schema.slot[name], situation.before.get(name), situation.now
        # An earlier "tomorrow" may be another day than today's.
        is_comparable = slot.type not in ("date", "time")
        if old and is_comparable and types.parse(slot, old, now) == types.parse(slot, value, now):
            reading.changes[name] = old


def _checked(situation: Situation, reading: Reading, slot: Slot, item: str) -> str | None:
    if not slot.values:
        words = spans.typed_words(situation, slot, item)
        return words and _fitted(situation, reading, slot, words)
    sureness = reading.sureness(inform(slot.name))
    if item in slot.values and choices.is_borne_out(situation, slot, item, sureness):
        return item
    # Elsewhere, a vague hint is likelier to be the tracker's fancy than an attempt at a value.
    is_an_attempt = slot == situation.asked or choices.is_near(item, situation.text)
    if is_an_attempt and not english.mentions(situation.text, "not_knowing"):
        reading.refused[slot.name] = ""
    return None


def _fitted(situation: Situation, reading: Reading, slot: Slot, words: str) -> str | None:
    if not slot.is_typed:
        # A title may begin with "it's", but a number does not.
        if shapes.is_one_number(core := bare_answers.core_of(words)):
            words = core
        is_unlikely = shapes.wanted_shape(slot) and not shapes.suits(slot, words, situation.now)
        is_prompted = slot == situation.asked or shapes.is_named(slot, situation.text)
        return None if is_unlikely and not is_prompted else words
    taken = [value for name, value in reading.values.items() if name != slot.name]
    try:
        return spans.parsable_span(situation, slot, words, taken)
    except types.Refusal as refusal:
        is_an_attempt = isinstance(refusal, types.Unclear) and not any(
            words in one for one in taken
        )
        if is_an_attempt or slot == situation.asked:
            reading.refused[slot.name] = str(refusal)
        return None


def _says_any(text: str, sureness: float) -> bool:
    if english.mentions(text, "not_minding"):
        return True
    return sureness >= _SURE_OF_ANY and not english.mentions(text, "not_knowing", "negation")
