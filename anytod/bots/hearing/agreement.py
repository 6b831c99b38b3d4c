"""Whether a message is a clear, unconditional yes.

Calls depend on this, so the doubt goes against the yes. Any list of objections has gaps. A yes is
therefore recognised by what it may hold, and a word that is not known to be harmless spoils it.
"""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from anytod.bots.hearing import choices, english
from anytod.bots.hearing.situation import Reading, Situation
from anytod.dialogue.built_in import AFFIRM

_YES = ("yes_word", "agreeing")
_KNOWN_VALUE = "knownvalue"
_OFTEN_MISTYPED = (
    *("yes", "yeah", "okay", "sure", "please", "right", "ahead"),
    *("thanks", "confirm", "confirmed", "correct", "proceed", "definitely", "absolutely"),
)
_OPENING_OF_A_QUESTION = re.compile(
    r"(?:(?:so|ok|okay|now|and) )*"
    r"(?:(?:shall|should|can|may) (?:i|we)"
    r"|(?:do|would) you (?:really )?(?:want|like|wish)(?: me| us)? to"
    r"|are you sure (?:that )?you want to|(?:is it )?(?:ok|okay|ready) to|want me to) "
    r"(?:go ahead and )?"
)


def is_plain_yes(situation: Situation) -> bool:
    """A plain yes needs no tracker: "ok", "yes please, send it", "that's right, thanks"."""
    if not (words := _words_of_a_statement(situation, situation.before.values())):
        return False
    # "Great" may be the answer to "How was it?".
    is_open_question = situation.asked and not choices.yes_and_no(situation.asked)
    if is_open_question and not english.phrases("yes_word").search(" ".join(words)):
        return False
    verbs = "|".join(_verbs(situation.question))
    things = "|".join(
        ("money", "payment", "booking", "order", *english.words_of(situation.question))
    )
    thing = rf"it|that|this|them|me|us|(?:the|my|this|that) (?:{things})"
    command = rf"(?:{verbs})(?: (?:{thing}))?(?: (?:up|in|over|through))?"
    needed = re.compile(rf"{english.pattern(*_YES)}|{command}")
    echo = rf"(?:(?:to|from|for|with|by|on|in|at) )?{_KNOWN_VALUE}(?: is)?"
    allowed = re.compile(rf"{english.pattern('courtesy', 'reassurance')}|{echo}")
    return english.is_made_of(words, needed, allowed) and not _is_a_bare_undoing(words)


def is_plain_no(text: str) -> bool:
    return "?" not in text and english.is_only(text, ["no"], ["courtesy", "preamble"])


def is_plain_giving_up(text: str) -> bool:
    return "?" not in text and english.is_only(text, ["giving_up"], ["courtesy", "preamble", "no"])


def opens_by_giving_up(text: str) -> bool:
    """Whether the first clause gives up, as in "never mind, I'll do it later"."""
    return any(
        is_plain_giving_up(text[: end.start()]) for end in re.finditer(r"[,.;!] |$", text[:80])
    )


def backs_a_yes(situation: Situation, reading: Reading) -> bool:
    """Whether the message bears out the yes that a tracker heard in it."""
    before = situation.before
    if any(slot in before and before[slot] != value for slot, value in reading.changes.items()):
        return False
    known = [*before.values(), *reading.values.values()]
    if reading.refused or not (words := _words_of_a_statement(situation, known)):
        return False
    verbs = _verbs(situation.question)
    rest = english.phrases("reassurance").sub("", " ".join(words))
    is_agreeing = english.phrases(*_YES).search(rest) or not set(verbs).isdisjoint(words)
    rest = re.sub(rf"\b(?:{'|'.join(verbs)})\b", "", _without_agreement(rest))
    if english.phrases("doubt").search(rest) or _is_a_bare_undoing(words):
        return False
    unknown = set(english.phrases("courtesy", "harmless").sub("", rest).split())
    shown = english.phrases("sentence").sub("", " ".join(english.words_of(situation.question)))
    unknown -= {_KNOWN_VALUE, *shown.split()}
    unknown -= {word for slot in before for word in english.words_of(slot)}
    if AFFIRM not in reading.probabilities and not english.phrases("sentence").search(rest):
        # An LLM may be reading another language, of which the lists know nothing.
        return not any(map(str.isdigit, unknown))
    return bool(is_agreeing) and not unknown


def _without_agreement(text: str) -> str:
    """Removes the longer yes-phrases, since some hold a word of doubt: "that's what I want"."""
    words, yes = text.split(), english.phrases(*_YES)
    for length in range(6, 0, -1):
        for start in range(len(words) - length + 1):
            if yes.fullmatch(" ".join(words[start : start + length])):
                words[start : start + length] = [""] * length
    return " ".join(filter(None, words))


def _words_of_a_statement(situation: Situation, known_values: Iterable[str]) -> list[str]:
    """The words, with known values marked. Empty for a question, a quotation or a trailing off."""
    if re.search(r'[?¿？؟"“”…]|\.\.|/\w|~', situation.text):  # noqa: RUF001
        return []
    words = " ".join(map(_mended, english.words_of(situation.text)))
    question = " ".join(english.words_of(situation.question))
    for value in sorted({" ".join(english.words_of(v)) for v in known_values}, key=len)[::-1]:
        if not value or english.phrases(*_YES, "no", "doubt", "giving_up").fullmatch(value):
            continue
        if re.search(rf"\b{value}\b", words) and not _is_echoed(situation, value, words, question):
            return []
        words = re.sub(rf"\b{value}\b", _KNOWN_VALUE, words)
    return [] if english.phrases("no_yes").search(words) else words.split()


def _is_echoed(situation: Situation, value: str, words: str, question: str) -> bool:
    """Whether a value that is said back keeps its role. "Yes, to York" may correct "from York"."""
    held = {
        situation.schema.slot[name]: " ".join(english.words_of(its_value))
        for name, its_value in situation.before.items()
    }
    slot = next((slot for slot, its_value in held.items() if its_value == value), None)
    said, shown = (re.search(rf"(.*?)\b{value}\b ?(\w*)", text) for text in (words, question))
    if not (slot and said and shown):
        return True
    direction = re.search(r"\b(to|from) $", said[1])
    if direction and re.findall(r"\b(to|from)\b", shown[1])[-1:] not in ([], [direction[1]]):
        return False
    others = {other: its_value for other, its_value in held.items() if other != slot}
    if value.isdigit() and any(map(str.isdigit, others.values())):
        return said[2] == shown[2]
    return bool(direction) or not any(
        slot.values and other.values == slot.values for other in others
    )


def _mended(word: str) -> str:
    """Undoes two swapped letters, a doubled or a lost letter, or any one slip in a long word."""
    for right in _OFTEN_MISTYPED:
        is_small_slip = sorted(word) == sorted(right) or word == right + right[-1] or len(right) > 6
        is_small_slip |= (
            len(right) > 4
            and len(word) < len(right)
            and word[0] == right[0]
            and word[-1] == right[-1]
        )
        if word not in _OFTEN_MISTYPED and is_small_slip and OSA.distance(word, right) == 1:
            return right
    return word


def _verbs(question: str) -> list[str]:
    """The verbs with which a user tells the bot to do what it has asked about."""
    sentences = re.findall(r"[^?!]*?(?:\?|[.!](?:\s|$))", question)
    asking = " ".join(english.words_of(next((s for s in sentences[::-1] if "?" in s), "")))
    opening = _OPENING_OF_A_QUESTION.match(asking)
    verb = asking[opening.end() if opening else 0 :].partition(" ")[0]
    if english.phrases("undoing").fullmatch(verb):
        return [verb]
    general = english.plain_words("doing")
    is_verb = verb.isalpha() and not english.phrases("sentence", "harmless", "doubt").fullmatch(
        verb
    )
    return [*general, verb] if is_verb else general


def _is_a_bare_undoing(words: list[str]) -> bool:
    """To "Cancel your order?", "cancel" may mean the order or the question. It needs a yes."""
    text = " ".join(words)
    return bool(
        english.phrases("giving_up").search(text) and not english.phrases(*_YES).match(text)
    )
