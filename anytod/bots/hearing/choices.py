"""Whether a message bears out the listed value that a tracker found in it."""

import re

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from anytod.bots.hearing import english, negation
from anytod.bots.hearing.quantities import is_the_same_length, is_the_same_quantity
from anytod.bots.hearing.situation import Situation
from anytod.dialogue import Slot

# How sure the tracker must be of a value that shares no word with the message.
SURE_IF_ASKED, SURE_IF_UNASKED = 0.5, 0.7
_SURE_BESIDE_ANOTHER_VALUE = 0.9

_LOOK_ALIKE_PERCENT = 70
_SMALL_WORDS = re.compile(
    r"a|an|the|my|of|and|or|to|for|from|by|with|in|on|is|it|one|please|thanks|option|then"
)
_ANOTHER_SIZE = re.compile(r"(?i)\b(extra|super|x+)[ -](small|large|big|long|short|wide)$")
_ANOTHER_PLACE = re.compile(r"\b(North|South|East|West|New|Northern|Southern)[ -][A-Z]\w*$")
_YES_AND_NO = (("yes", "no"), ("true", "false"), ("y", "n"))
_SIGNS = re.compile(r"[+#<>%]|\w-(?!\w)")
"""Signs may be all that tells two values apart, as in A+ and A-."""


def yes_and_no(slot: Slot) -> tuple[str, str] | None:
    """The slot's values for a yes and for a no, if it has those."""
    by_lower_case = {value.lower(): value for value in slot.values}
    for yes, no in _YES_AND_NO:
        if yes in by_lower_case and no in by_lower_case:
            return by_lower_case[yes], by_lower_case[no]
    return None


def spelt(slot: Slot, words: str) -> str | None:
    """The listed value that the words are, whatever their case and punctuation."""
    same = [value for value in slot.values if value.casefold() == words.casefold()]
    said = english.words_of(words)
    if (
        not same
        and said
        and not _SIGNS.search(" ".join((words, *slot.values)))
        and "?" not in words
    ):
        same = [value for value in slot.values if english.words_of(value) == said]
    return same[0] if len(same) == 1 else None


def is_borne_out(situation: Situation, slot: Slot, value: str, sureness: float) -> bool:
    text = situation.text
    if value in (answers := yes_and_no(slot) or ("", "")):
        return _bears_out_a_yes_or_no(text, is_yes=value == answers[0])
    is_the_same = is_the_same_quantity(value, text)
    if places_of(value, text):
        return is_the_same is not False and _is_asserted(situation, slot, value)
    if is_the_same is not None:
        return is_the_same
    if english.mentions(text, "not_knowing") or _resembles_another_thing(value, text):
        return False
    # "It's not broken" is no synonym of anything, except of a value such as "not delivered".
    if negation.denies_something(text) and not english.mentions(value, "negation", "no_value"):
        return False
    needed = SURE_IF_ASKED if slot == situation.asked else SURE_IF_UNASKED
    # Beside "anything but red", a tracker is tempted to pick one of the rest.
    if any(places_of(other, text) for other in slot.values):
        needed = _SURE_BESIDE_ANOTHER_VALUE
    return sureness >= needed or _shares_a_word(slot, value, text)


def only_value_named(situation: Situation, slot: Slot) -> str | None:
    """The one listed value that a short statement names, and does not negate."""
    text = situation.text
    if len(same := [value for value in slot.values if is_the_same_length(value, text)]) == 1:
        return same[0]
    if "?" in text or len(text.split()) > 5 or yes_and_no(slot):
        return None
    if len(named := [value for value in slot.values if _is_asserted(situation, slot, value)]) != 1:
        return None
    expected = english.words_of(f"{named[0]} {slot.name}")
    strays = (
        word
        for clause in re.split(r"[,;]| but ", text)
        if places_of(named[0], clause)
        for word in english.words_of(clause)
        if not _SMALL_WORDS.fullmatch(word) and not any(_is_same_word(e, word) for e in expected)
    )
    return None if any(strays) else named[0]


def is_near(value: str, text: str) -> bool:
    """Whether the text has something that was mistaken for the value, such as another number."""
    return is_the_same_quantity(value, text) is False or _resembles_another_thing(value, text)


def places_of(value: str, text: str) -> list[range]:
    """Where the text names the value, allowing for endings and slips of the finger."""
    wanted = english.words_of(value)
    said = [
        (word, token)
        for token in re.finditer(r"[\w'\u2019]+", text)
        for word in english.words_of(token[0])
    ]
    return [
        range(said[start][1].start(), said[start + len(wanted) - 1][1].end())
        for start in range(len(said) - len(wanted) + 1 if wanted else 0)
        if all(_is_same_word(word, said[start + n][0]) for n, word in enumerate(wanted))
    ]


def _bears_out_a_yes_or_no(text: str, is_yes: bool) -> bool:
    if english.mentions(text, "not_knowing", "declining"):
        return False
    if english.opens_with(text, "question_word") and not re.search("[,.!] ", text):
        return False
    has_a_yes = english.mentions(text, "yes_word")
    return not (
        is_yes and negation.denies_something(text) and not has_a_yes and len(text.split()) < 6
    )


def _is_asserted(situation: Situation, slot: Slot, value: str) -> bool:
    """Whether the value is named without a negation, and not as a part of something else."""
    text = situation.text
    if _SIGNS.search(" ".join(slot.values)) and _SIGNS.search(text):
        return bool(re.search(rf"(?i)(?<!\w){re.escape(value)}(?![\w+#-])", text))
    longer = [
        place
        for other in slot.values
        if len(other) > len(value)
        for place in places_of(other, text)
    ]
    may_correct = situation.before.get(slot.name, value) != value and not slot.many
    return any(
        not negation.is_negated(text, place, may_correct)
        and not any(place.start in other and len(other) > len(place) for other in longer)
        and not any(
            form.search(text[: place.stop]) and not form.search(value)
            for form in (_ANOTHER_SIZE, _ANOTHER_PLACE)
        )
        for place in places_of(value, text)
    )


def _is_same_word(wanted: str, said: str) -> bool:
    """One wrong letter is not forgiven, since it turns Iceland into Ireland."""
    if wanted.isdigit() or min(len(wanted), len(said)) < 3:
        return wanted == said
    is_inflected = re.fullmatch(rf"{wanted.removesuffix('s')}(s|es|d|ed|ing|ly)?", said)
    is_slip = OSA.distance(wanted, said) == 1 and len(wanted) > 4 and wanted[0] == said[0]
    return bool(is_inflected) or (is_slip and set(said) <= set(wanted) and wanted[-1] in said[-2:])


def _resembles_another_thing(value: str, text: str) -> bool:
    """Whether the text has a look-alike, as Austria is of Australia or New Jersey of New York."""
    wanted, is_a_name = english.words_of(value), value[:1].isupper()
    wanted_days, said_days = (
        set(filter(english.phrases("calendar").fullmatch, english.words_of(words)))
        for words in (value, text)
    )
    if wanted_days and said_days and wanted_days.isdisjoint(said_days):
        return True
    for said in map(english.words_of, re.split(r"[,.;!?] ", text)):
        for place, word in enumerate(said):
            for number, part in enumerate(wanted):
                if _is_same_word(part, word) and not _SMALL_WORDS.fullmatch(word):
                    if _has_another_neighbour(wanted, number, said, place):
                        return True
                elif (is_a_name or len(said) <= 3) and _looks_like(part, word, is_a_name):
                    return True
    return False


def _looks_like(part: str, word: str, is_a_name: bool) -> bool:
    if min(len(part), len(word)) < 4 or fuzz.ratio(part, word) < _LOOK_ALIKE_PERCENT:
        return False
    calendar = english.phrases("calendar")
    if calendar.fullmatch(part) and not calendar.fullmatch(word):
        return False  # It is cut short or misspelt, since nothing else looks like a day or a month.
    if not is_a_name and sorted(part) == sorted(word):
        return False
    # Words with one root, as "stole" and "stolen" have, mean the same. Niger and Nigeria do not.
    has_its_root = part[:4] == word[:4] and (len(word) == 4 or not is_a_name)
    differences = [{a, b} for a, b in zip(part, word, strict=False) if a != b]
    is_another_spelling = len(part) == len(word) and differences in ([{"a", "e"}], [{"s", "z"}])
    return not (has_its_root or is_another_spelling)


def _has_another_neighbour(wanted: list[str], number: int, said: list[str], place: int) -> bool:
    """Whether, beside a word that both have, the message has something else than the value."""
    unimportant = english.phrases("sentence", "harmless", "negation", "beside_a_choice")
    entire = english.phrases("entire")
    for step in (-1, 1):
        if 0 <= number + step < len(wanted) and 0 <= place + step < len(said):
            part, word = wanted[number + step], said[place + step]
            is_small = _SMALL_WORDS.fullmatch(word) or unimportant.fullmatch(word)
            is_said = any(part[:4] == other[:4] for other in said)
            is_a_synonym = entire.fullmatch(part) and entire.fullmatch(word)
            has_lost_a_letter = len(word) == len(part) - 1 > 2 and OSA.distance(part, word) == 1
            if not (is_small or is_said or is_a_synonym or has_lost_a_letter):
                return True
    return False


def _shares_a_word(slot: Slot, value: str, text: str) -> bool:
    """Whether the text has a word that only this value has, or the value's initials."""
    said, wanted = english.words_of(text), english.words_of(value)
    others = {word for other in slot.values if other != value for word in english.words_of(other)}
    telling = [word for word in wanted if word not in others and not _SMALL_WORDS.fullmatch(word)]
    initials = "".join(word[0] for word in wanted)
    return (len(wanted) > 1 and initials in said) or any(
        _is_same_word(part, word) for part in telling for word in said
    )
