"""Whether a message bears out the listed value that a tracker found in it."""

import re
from datetime import datetime

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from anytod.bots.hearing import english, shapes
from anytod.bots.hearing.situation import Situation
from anytod.dialogue import Slot, types
from anytod.dialogue.types.words import in_digits

# How sure the tracker must be of a value that shares no word with the message.
_SURE_IF_ASKED, _SURE_IF_UNASKED = 0.7, 0.9

_LOOK_ALIKE_PERCENT = 70
_MODIFIERS = ("extra", "super", "ultra", "semi", "north", "south", "east", "west", "new", "x", "xx")
_SMALL_WORDS = re.compile(
    r"a|an|the|my|of|and|or|to|for|from|by|with|in|on|is|it|one|please|thanks|option|then"
)
_YES_AND_NO = ({"yes", "no"}, {"true", "false"}, {"y", "n"})


def yes_and_no(slot: Slot) -> tuple[str, str] | None:
    """The slot's values for a yes and for a no, if it has those."""
    by_lower_case = {value.lower(): value for value in slot.values}
    for pair in _YES_AND_NO:
        if pair <= by_lower_case.keys():
            yes, no = sorted(pair, reverse=True)
            return by_lower_case[yes], by_lower_case[no]
    return None


def spelt(slot: Slot, words: str) -> str | None:
    """The listed value that the words are, whatever their case and punctuation."""
    same = [value for value in slot.values if value.casefold() == words.casefold()]
    said = english.words_of(words)
    # Signs may be all that tells two values apart, as in A+ and A-.
    if not same and said and not re.search(r"[+#<>%]|-$", words + "".join(slot.values)):
        same = [value for value in slot.values if english.words_of(value) == said]
    return same[0] if len(same) == 1 else None


def is_borne_out(situation: Situation, slot: Slot, value: str, sureness: float) -> bool:
    text = situation.text
    if value in (yes_and_no(slot) or ()):
        return not english.mentions(text, "not_knowing")
    if places_of(value, text):
        return _is_asserted(value, text)
    if (is_same := _is_same_quantity(value, text)) is not None:
        return is_same
    if english.mentions(text, "not_knowing") or _resembles_another_thing(value, text):
        return False
    needed = _SURE_IF_ASKED if slot == situation.asked else _SURE_IF_UNASKED
    return sureness >= needed or _shares_a_word(slot, value, text)


def only_value_named(slot: Slot, text: str) -> str | None:
    """The one listed value that a short statement names without negating it."""
    if (
        "?" in text
        or len(text.split()) > 5
        or yes_and_no(slot)
        or english.mentions(text, "not_knowing")
    ):
        return None
    named = [value for value in slot.values if _is_asserted(value, text)]
    if len(named) != 1:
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
    return _is_same_quantity(value, text) is False or _resembles_another_thing(value, text)


def places_of(value: str, text: str) -> list[int]:
    """Where the text names the value, allowing for endings and slips of the finger."""
    wanted = english.words_of(value)
    said = [
        (word, token.start())
        for token in re.finditer(r"[\w'\u2019]+", text)
        for word in english.words_of(token[0])
    ]
    return [
        said[start][1]
        for start in range(len(said) - len(wanted) + 1 if wanted else 0)
        if all(_is_same_word(word, said[start + n][0]) for n, word in enumerate(wanted))
    ]


def _is_asserted(value: str, text: str) -> bool:
    return any(
        not english.is_negated(text, place) and not _is_modified(text, place)
        for place in places_of(value, text)
    )


def _is_same_word(wanted: str, said: str) -> bool:
    """One wrong letter is not forgiven, since it turns Iceland into Ireland."""
    if wanted.isdigit() or min(len(wanted), len(said)) < 3:
        return wanted == said
    stems = {re.sub(r"(?<=...)(?:ing|ed|es|s|e|ly)$", "", word) for word in (wanted, said)}
    is_slip = OSA.distance(wanted, said) == 1 and len(wanted) > 4 and wanted[0] == said[0]
    return len(stems) == 1 or (is_slip and set(said) <= set(wanted) and wanted[-1] in said[-2:])


def _is_modified(text: str, place: int) -> bool:
    """Whether the word before makes it another thing, as in "extra large" and "New Mexico"."""
    before = re.search(r"(\w+)[ -]$", text[:place])
    is_a_name = text[place].isupper() and before and before[1].istitle()
    return bool(before and before[1].lower() in _MODIFIERS and (is_a_name or before[1] != "new"))


def _is_same_quantity(value: str, text: str) -> bool | None:
    """Compares lengths of time, and numbers. Returns None if either side has none."""
    if not (wanted := _quantities(value)) or len(wanted) > 1 or not (said := _quantities(text)):
        return None
    [(number, unit)] = wanted
    # "Under 18" and "5 to 10" are ranges, which only the tracker can judge.
    if re.search(r"(?i)\b(under|over|less|more|up to|least|most|plus)\b|[<>+]", value):
        return None
    duration = Slot("", "", type="duration")
    if types.fits(duration, value, datetime.min):
        length = types.parse(duration, value, datetime.min)
        lengths = (
            types.parse(duration, run, datetime.min)
            for run in _runs(text)
            if types.fits(duration, run, datetime.min)
        )
        if (said_length := next(lengths, None)) is not None:
            return bool(said_length == length)
    return any(
        n == number
        and (not u or not unit or u[0] == unit[0] or _SMALL_WORDS.fullmatch(u) is not None)
        for n, u in said
    )


def _quantities(text: str) -> list[tuple[str, str]]:
    """Each number in the text, with the word after it."""
    words = " ".join(
        english.words_of(re.sub(r"(?i)\b(the|that|this|which)( \w+)? one\b", "", text))
    )
    words = re.sub(r"\b(an?|next) (?=minute|hour|day|week|fortnight|month|year)", "1 ", words)
    try:
        words = in_digits(words) if shapes.shape_of(words) == "digits" else ""
    except types.Refusal:
        return []
    return re.findall(r"(\d+)(?:st|nd|rd|th)? ?([a-z]*)", words)


def _runs(text: str) -> list[str]:
    """Every run of up to five words, the longest first."""
    words = text.split()[:60]
    return [
        " ".join(words[n : n + size])
        for size in range(5, 0, -1)
        for n in range(len(words) - size + 1)
    ]


def _resembles_another_thing(value: str, text: str) -> bool:
    """Whether the text has a look-alike, as Austria is of Australia or New Jersey of New York."""
    return any(_has_a_look_alike(value, clause) for clause in re.split(r"[,.;!?] ", text))


def _has_a_look_alike(value: str, clause: str) -> bool:
    wanted, said = english.words_of(value), english.words_of(clause)
    for place, word in enumerate(said):
        for number, part in enumerate(wanted):
            if _is_same_word(part, word) and not _SMALL_WORDS.fullmatch(word):
                if _has_another_neighbour(wanted, number, said, place):
                    return True
            elif _looks_like(part, word) and (value[0].isupper() or len(said) <= 3):
                return True
    return False


def _looks_like(part: str, word: str) -> bool:
    is_short_form = part.startswith(word) and len(word) <= 4
    is_spelling = (
        len(part) == len(word)
        and OSA.distance(part, word) == 1
        and not re.sub(
            "[aeiouszy]", "", "".join(a + b for a, b in zip(part, word, strict=True) if a != b)
        )
    )
    is_alike = min(len(part), len(word)) > 3 and fuzz.ratio(part, word) >= _LOOK_ALIKE_PERCENT
    return is_alike and not (is_short_form or is_spelling)


def _has_another_neighbour(wanted: list[str], number: int, said: list[str], place: int) -> bool:
    for step in (-1, 1):
        if 0 <= number + step < len(wanted) and 0 <= place + step < len(said):
            part, word = wanted[number + step], said[place + step]
            is_small = _SMALL_WORDS.fullmatch(word) or english.phrases(
                "sentence", "harmless"
            ).fullmatch(word)
            if not is_small and not any(_is_same_word(part, other) for other in said):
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
