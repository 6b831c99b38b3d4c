"""Messages that are only a value, in answer to the bot's question."""

import re

from anytod.bots.hearing import choices, english, shapes, spans
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue import DONTCARE, ITEM_SEPARATOR, Slot, types
from anytod.dialogue.built_in import AFFIRM, NEGATE, OFF_TOPIC
from anytod.formats.ask.wording import shared_words

_MOST_WORDS = 6
_SURE_OF_AN_ACTION = 0.9

_LEAD_IN = re.compile(
    r"(?i)(?:(?:(?:ok|okay|oh|er|hmm|well|sure|yes|yeah|so),|(?:u[mh]+|erm),?"
    r"|(?:it|that)(?:['\u2019]?s| is| would be)|this is|just|only|about|around"
    r"|let['\u2019]?s say)\s+)*"
)
_PREPOSITION = re.compile(r"(?i)^(?:to|from|in|on|at|for|by|with|until|till)\s+")
_LAST_COURTESY = re.compile(r"(?i)\b(?:please|pls|plz|thanks|thank you|thx|cheers|instead)$")
_WITHIN_A_NAME = re.compile(r" (?:(?:of|the|and|on|upon|van|von|der|den|de|da|del|la|le|al) )+")


def core_of(text: str) -> str:
    """The message without what people put around a value: "it's Hull, thanks" gives "Hull"."""
    core = _LEAD_IN.sub("", text, count=1).rstrip(" ,.!")
    for _ in range(2):
        core = _LAST_COURTESY.sub("", core).rstrip(" ,.!")
    return core.strip('"“” ')


def has_a_preposition(words: str) -> bool:
    return bool(_PREPOSITION.match(words))


def is_bare(words: str) -> bool:
    """Whether the words could be a value and nothing else: no sentence, question or filler."""
    if "?" in words or spans.is_no_answer(words):
        return False
    if " " not in words and not re.fullmatch(r"[^\W\d_]+(['\u2019]\w+)?", words):
        return True  # A code or a user name, whatever words it holds.
    is_short = len(words.split()) <= _MOST_WORDS or shapes.is_one_number(words)
    is_a_remark = english.mentions(
        words, "sentence", "editing", "correcting", "not_minding", "not_knowing", "stalling"
    )
    return is_short and not is_a_remark and not english.is_only(words, ["agreeing"])


def certain_answer(situation: Situation) -> Reading | None:
    """Reads an answer that can only be a value of the slot just asked, so it needs no tracker."""
    slot, core = situation.asked, core_of(situation.text)
    if slot and slot.values:
        # To a list, "just ham" may mean that the rest is to go.
        may_replace = slot.many and re.match(r"(?i)(just|only) ", situation.text)
        value = choices.spelt(slot, situation.text if may_replace else core)
        value = value or choices.spelt(slot, situation.text)
        return Reading({slot.name: _with_items(situation, slot, [value])}) if value else None
    if not slot or slot.many or _may_mean_another_slot(slot, core):
        return None
    if (
        slot.secret
        and " " not in situation.text
        and (not slot.is_typed or types.fits(slot, situation.text, situation.now))
    ):
        core = situation.text  # A password may end in a mark.
    if slot.is_typed:
        return _typed_answer(situation, slot, core)
    # A secret must not reach a remote tracker.
    wants_a_code = slot.secret or (shapes.wanted_shape(slot) == "digits" and core.isalnum())
    is_a_code = re.fullmatch(r"\S*\d\S*", core) and is_bare(core)
    return Reading({slot.name: core}) if wants_a_code and is_a_code else None


def place_bare_answer(situation: Situation, reading: Reading) -> None:
    """A bare answer that fits the slot just asked belongs to it, wherever the tracker put it."""
    if not (slot := situation.asked):
        return
    is_empty = not reading.changes and set(reading.actions) <= {OFF_TOPIC}
    if slot.values and is_empty and (value := choices.only_value_named(situation, slot)):
        reading.changes[slot.name] = _with_items(situation, slot, [value])
    core = core_of(situation.text)
    words = _PREPOSITION.sub("", core)
    if not is_bare(words) or english.opens_with(words, "objecting"):
        return
    if is_an_action(situation, reading, words):
        return
    if slot.values or not all(
        types.fits(slot, item, situation.now) for item in _items(slot, words)
    ):
        if not reading.changes and set(reading.actions) <= {OFF_TOPIC}:
            reading.refused.setdefault(slot.name, "")
        return
    rivals = [name for name in reading.values if name != slot.name]
    if rivals and (words != core or any(reading.values[name] != words for name in rivals)):
        return  # The message gives several values, or its preposition says where this one goes.
    if rivals and not _is_likelier_here(situation, slot, words, rivals):
        reading.changes.pop(slot.name, None)
        return
    for name in rivals:
        del reading.changes[name]
    found = reading.values.get(slot.name)
    if not found or (not slot.many and _continues_a_name(slot, found, words)):
        reading.changes[slot.name] = _with_items(situation, slot, _items(slot, words))
    reading.keep_actions("thank", "goodbye")


def is_an_action(situation: Situation, reading: Reading, words: str) -> bool:
    """Whether the tracker heard one of the bot's own actions, and is sure or has a word for it."""
    is_a_value = words in reading.values.values() or shapes.shape_of(words) != "words"
    return any(
        shared_words(action, words)
        or (reading.sureness(action.name) >= _SURE_OF_AN_ACTION and not is_a_value)
        for action in situation.schema.user_actions
        if action.name in reading.actions
        and action.name not in (AFFIRM, NEGATE, OFF_TOPIC, "thank")
    )


def _typed_answer(situation: Situation, slot: Slot, core: str) -> Reading | None:
    if slot.pattern and shapes.shape_of(core) == "words":
        return None  # A loose pattern would match "cancel" too.
    try:
        value = types.parse(slot, core, situation.now)
    except types.Refusal as refusal:
        is_an_attempt = isinstance(refusal, types.Unclear) and (" " not in core or slot.secret)
        return Reading(refused={slot.name: str(refusal)}) if is_an_attempt else None
    # "On Friday" is "Friday", but "in 3 days" needs its preposition.
    rest = _PREPOSITION.sub("", core)
    is_the_same = (
        types.fits(slot, rest, situation.now) and types.parse(slot, rest, situation.now) == value
    )
    return Reading({slot.name: rest if is_the_same else core})


def _may_mean_another_slot(slot: Slot, core: str) -> bool:
    if core.lower() == DONTCARE or english.opens_with(core, "objecting", "correcting"):
        return True
    return bool(re.match(r"(?i)(from|until|till) ", core)) or shapes.counts_something_else(
        slot, core
    )


def _is_likelier_here(situation: Situation, slot: Slot, words: str, rivals: list[str]) -> bool:
    """Anything fits a text slot, but "$50" is still no answer to "Who gets it?"."""
    others, now = [situation.schema.slot[name] for name in rivals], situation.now
    if any(other.values for other in others) or shapes.counts_something_else(slot, words):
        return False
    if not shapes.suits(slot, words, now):
        return not any(shapes.suits(other, words, now) for other in others)
    is_plainly_theirs = any(other.is_typed for other in others) and not words.isdigit()
    return slot.is_typed or bool(shapes.wanted_shape(slot)) or not is_plainly_theirs


def _continues_a_name(slot: Slot, found: str, words: str) -> bool:
    """Whether the tracker took only a part of a name or code, as of "Newcastle upon Tyne"."""
    parts = _WITHIN_A_NAME.sub(" ", words).split()
    is_one = all(re.fullmatch(r"[A-Z\d][\w'.-]*", part) for part in parts)
    # A first word has its capital anyway, as in "Probably Paris".
    is_the_start = words.startswith(found) or (found in words and parts[0].isupper())
    rest = words.replace(found, " ", 1)
    is_padding = shapes.is_named(slot, rest) or english.mentions(
        rest, "yes_word", "filler", "courtesy"
    )
    return is_one and is_the_start and not is_padding


def _items(slot: Slot, words: str) -> list[str]:
    return [*filter(None, re.split(r"\s*(?:, |&|\band\b)\s*", words))] if slot.many else [words]


def _with_items(situation: Situation, slot: Slot, items: list[str]) -> str:
    """The slot's new value. A list keeps the items that it had."""
    old = situation.before.get(slot.name, DONTCARE)
    kept = slot.items(old) if slot.many and old != DONTCARE else []
    return ITEM_SEPARATOR.join(dict.fromkeys((*kept, *items)))
