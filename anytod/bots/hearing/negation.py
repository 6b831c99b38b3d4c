"""Whether a message names a value only to turn it down."""

import re

from anytod.bots.hearing import english

_REACH = 6
_END_OF_A_CLAUSE = re.compile(
    r"(?i)[,.;:!?]|\s-\s|\b(?:and|just|only|because|add|i meant?|(?<!think )it'?s)\b"
)
_NEGATING_SOMETHING_ELSE = re.compile(
    r"^no( no)* (i|im|we|make|the|to|from|on|in|at|a)\b|.*\b(?:not|\w+nt) \w+.* but\b"
    r"|dont mind|no (later|earlier|more|less) than|non stop"
)
_DIRECTLY_BEFORE = re.compile(
    r"\b(not|never|except|without|(instead of|rather than|other than|any\w+ but)"
    r"|(dont|do not|didnt|wont) (want|put|use|send|pay|mean|say|choose|pick)( it)?)"
    r"( to| from| for| in| on| at| the| an?)*$"
)
_DIRECTLY_AFTER = re.compile(
    r"(doesnt|wont|does not|will not) (work|do|suit)|is (no good|out)\b|isnt"
)


def is_negated(text: str, place: range, may_correct: bool) -> bool:
    """For a listed value, a negation anywhere shortly before it in the clause counts.

    People leave the comma out of "no, Tuesday", so that is no negation if it `may_correct` a value.
    """
    words = _clause_before(text, place)
    if may_correct and re.fullmatch("no( no)*", words):
        return False
    words = english.phrases("reassurance").sub("", _NEGATING_SOMETHING_ELSE.sub("", words))
    not_knowing = english.phrases("not_knowing")
    is_doubted = re.search(r"\b(if|whether)\b", words) and not_knowing.search(words)
    is_denied = english.phrases("negation").search(not_knowing.sub("", words))
    return bool(is_doubted or is_denied) or _is_a_day_that_fails(text, place)


def is_turned_down(text: str, place: range, is_an_item: bool) -> bool:
    """A free value needs the negation beside it, since "I never got order 123" does give 123."""
    words = _clause_before(text, place)
    is_left_out = is_an_item and re.search(r"\bno$", words)
    return bool(is_left_out or _DIRECTLY_BEFORE.search(words)) or _is_a_day_that_fails(text, place)


def denies_something(text: str) -> bool:
    """Whether it says that something is not so or not wanted: "it's not broken", "no extras"."""
    words = " ".join(english.words_of(text))
    if re.match(r"(?i)\s*(no \w|none\b|nothing\W*(thanks|thank you)?\W*$)", text):
        return True
    if re.search(r"\b(dont|do not) (need|want) (any|anything|one|those|them)\b", words):
        return True
    is_one_clause = not _END_OF_A_CLAUSE.search(re.sub(r"(?i)\bit'?s\b", "", text).strip(".!"))
    is_not_so = re.search(r"\b(not|isnt|wasnt|arent|hasnt been|hadnt been) \w", words)
    return is_one_clause and bool(is_not_so)


def _clause_before(text: str, place: range) -> str:
    *_, clause = _END_OF_A_CLAUSE.split(text[: place.start])
    return " ".join(english.words_of(clause)[-_REACH:])


def _is_a_day_that_fails(text: str, place: range) -> bool:
    """A day that "doesn't work" is turned down, where a kettle that doesn't is reported."""
    is_a_day = re.search(r"(?i)(day|morrow|\d(st|nd|rd|th))$", text[place.start : place.stop])
    return bool(is_a_day and _DIRECTLY_AFTER.match(" ".join(english.words_of(text[place.stop :]))))
