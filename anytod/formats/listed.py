"""Finds the listed value that a model's words stand for.

A small model tends to copy the user ("Thursday", "the haunted one") where the list has another
spelling. Forced onto the list token by token, it would land on an unrelated value.
"""

import difflib
import re
from collections import Counter

from anytod.dialogue import DONTCARE, Slot
from anytod.formats.text import fold

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_SAME = {
    **{word: str(number) for number, word in enumerate(_NUMBER_WORDS.split())},
    "true": "yes",
    "false": "no",
}
_FILLERS = {"a", "an", "the", "of", "and", "or", "in", "on", "to", "for", "with"}
_NEGATIONS = {"no", "not", "non", "without"}
_CONTRAST = re.compile(
    r"n't\b|\b(not|non|without|than|except|instead of|day (after|before)|(ca|wo|do|does|is)nt)\b"
)


def listed_value(slot: Slot, text: str) -> str | None:
    """Returns the listed value that the text names, or None if it names none or several."""
    values = (DONTCARE, *slot.values)
    if exact := [value for value in values if fold(value) == text]:
        return exact[0]
    words = {value: _words(value) for value in values}
    uses = Counter(word for value in values for word in words[value])
    said = {_respelt(word, list(uses)) for word in _words(text)}
    if same := [value for value in values if words[value] == said]:
        return same[0] if len(same) == 1 else None
    telling = {word for word in said if uses[word] == 1}
    named = [value for value in values if words[value] & telling]
    if len(named) == 1 and not _contradicts(said, words[named[0]]):
        return named[0]
    return None


def said_instead(slot: Slot, value: str, utterance: str) -> str | None:
    """Returns the one other listed value that the user said, if they said no word of `value`."""
    said, chosen = _words(utterance), _words(value)
    if value == DONTCARE or _is_common(chosen) or _CONTRAST.search(fold(utterance).lower()):
        return None
    spelt = [
        option
        for option in slot.values
        if _words(option) <= said and not _is_common(_words(option))
    ]
    if len(spelt) == 1 and spelt[0] != value and not (chosen - _words(spelt[0])) & said:
        return spelt[0]
    return None


def _is_common(words: set[str]) -> bool:
    """Whether the words hold a number, a yes, a no or a filler, which could be about anything."""
    return not words or any(word.isdigit() or word in {"yes", "no", *_FILLERS} for word in words)


def _respelt(word: str, known: list[str]) -> str:
    """Corrects a typo. Numbers and short words differ too little to be guessed at."""
    if word in known or len(word) < 5 or word.isdigit():
        return word
    alike = [candidate for candidate in known if candidate[:2] == word[:2]]
    return next(iter(difflib.get_close_matches(word, alike, n=1, cutoff=0.8)), word)


def _contradicts(said: set[str], value: set[str]) -> bool:
    said_numbers = {word for word in said if word.isdigit()}
    value_numbers = {word for word in value if word.isdigit()}
    if value_numbers and not said_numbers <= value_numbers:
        return True
    return bool(said & _NEGATIONS) and not value & _NEGATIONS


def _words(text: str) -> set[str]:
    words = re.findall(r"[a-z]+|\d+", fold(text).lower())
    stems = {_SAME.get(word, word.removesuffix("s") if len(word) > 3 else word) for word in words}
    return stems - _FILLERS or stems
