"""Makes sure that a free value is words that the user typed, whole and not negated."""

import re
from collections.abc import Collection, Iterator

from anytod.bots.hearing import english, negation, shapes
from anytod.bots.hearing.situation import Situation
from anytod.dialogue import Slot, types
from anytod.formats.text import nearest_span

_MOST_WORDS_ADDED = 16
_PUNCTUATION = ".,;:!?\"'()<>[]“”"
_ONE_TOKEN = re.compile(
    r"[@$£€]\S+|\S+@\S+|\S*[^\W\d][._]\w\S*|[^\W\d]\w*-\d[\w-]*|\w+(?:-\w+){2,}|[+-]\d[\d.,]*"
)
"""A handle, an amount, an address or a code, of which a part is no value."""
_IN_GROUPS = re.compile(r"[A-Z\d]{4}( [A-Z\d]{4}){2,}( [A-Z\d]{1,3})?")
_OTHER_CURRENCY = re.compile(r"(?i) (pesos?|kron\w+|zloty|rand|lira|dirhams?|won|baht|reais|btc)\b")


def typed_words(situation: Situation, slot: Slot, value: str) -> str | None:
    """Returns the user's own words for a value that a tracker found, or None if there are none."""
    text = situation.text
    if not (span := nearest_span(value, text)):
        # "The same day" takes over words that the user typed for another slot.
        is_referred_to = english.mentions(text, "referring") or value == situation.before.get(
            slot.name
        )
        return value if is_referred_to and value in situation.before.values() else None
    span = _whole(span, text)
    places = [range(*match.span()) for match in re.finditer(re.escape(span), text)]
    if all(negation.is_turned_down(text, place, slot.many) for place in places):
        return None
    # A complaint or a note may well begin with a negation, but a name or a number does not.
    is_refusal = shapes.wanted_shape(slot) and _opens_with_a_refusal(span)
    return None if is_refusal or is_no_answer(span) else span


def parsable_span(situation: Situation, slot: Slot, span: str, taken: Collection[str]) -> str:
    """Finds the whole of a typed value, or raises `Refusal`. `taken` has other slots' values.

    A tracker may take "Friday" from "next Friday", which is another day. So a wider span counts if
    it parses as something else, and adds no number that could be another value.
    """
    text, now = situation.text, situation.now
    if span in text and _has_an_unread_modifier(slot, span, text):
        raise types.Unclear
    widest = span if types.fits(slot, span, now) else None
    for run in list(spans_around(span, text))[::-1] if span in text else ():
        added = re.sub(r"(?i)\b(half|(19|20)\d\d)\b", "", run.replace(span, " ", 1))
        if shapes.shape_of(added) != "words" or any(other in added for other in taken):
            continue
        try:
            value = types.parse_item(slot, run, now)
        except types.Refusal as refusal:
            if str(refusal) and widest and len(run.split()) == len(widest.split()) + 1:
                raise
            continue
        if not widest or (widest in run and value != types.parse_item(slot, widest, now)):
            widest = run
    types.parse_item(slot, widest or span, now)
    return widest or span


def is_no_answer(words: str) -> bool:
    """Whether the words are a yes, a no, a filler, a command, or a way of giving no value."""
    if not any(map(str.isalnum, words)):
        return True
    lists = ["yes_word", "no", "giving_up", "filler", "not_minding", "not_knowing", "declining"]
    is_a_code = shapes.shape_of(words) != "words" and " " not in words
    around = ["courtesy", "reassurance", "agreeing", "subject"]
    return not is_a_code and english.is_only(words, lists, around)


def spans_around(span: str, text: str) -> Iterator[str]:
    """Yields the runs of whole words that hold the span, the longest first."""
    start = _start_of(span, text)
    words = list(re.finditer(r"\S+", text))
    starts = [word.start() for word in words if word.start() <= start][-_MOST_WORDS_ADDED:]
    ends = [word.end() for word in words if word.end() >= start + len(span)][:_MOST_WORDS_ADDED]
    runs = {text[first:last].strip(_PUNCTUATION) for first in starts for last in ends}
    yield from sorted((run for run in runs if span in run), key=lambda run: (-len(run), run))


def _start_of(span: str, text: str) -> int:
    """Prefers a place where the span stands alone: the 2 of "2 adults" to that of "code A-12"."""
    alone = re.search(rf"(?<!\S)[(\"“']?({re.escape(span)})[.,;:!?)\"”']*(?!\S)", text)
    return alone.start(1) if alone else text.index(span)


def _opens_with_a_refusal(words: str) -> bool:
    """Capitals mark a title, such as "No Country for Old Men"."""
    is_title = any(word.istitle() for word in words.split()[1:] if word != "I")
    plain = english.phrases("subject").sub("", " ".join(english.words_of(words))).strip()
    is_negative = " " in words and english.phrases("negation", "not_minding").match(plain)
    return bool(is_negative) and not is_title and not re.search(r"\d", words)


def _has_an_unread_modifier(slot: Slot, span: str, text: str) -> bool:
    start = _start_of(span, text)
    before, after = text[:start], text[start + len(span) :]
    if slot.type == "money":
        return bool(slot.currency and _OTHER_CURRENCY.match(after))
    return slot.type == "date" and bool(
        re.search(r"(?i)\b(first|second|third|fourth|every|following) $", before)
        or re.match(r"(?i) (after|before) (next|last)\b", after)
    )


def _whole(span: str, text: str) -> str:
    """Widens a span that cuts a number, an address or a code."""
    *wider, token = list(spans_around(span, text)) or [span]
    is_a_number = shapes.shape_of(span) == "digits"
    for run in wider:
        is_grouped = " " in span and _IN_GROUPS.fullmatch(run)
        if is_grouped or (is_a_number and _has_no_padding(run) and shapes.is_one_number(run)):
            return run
    return token if _ONE_TOKEN.fullmatch(token) else span


def _has_no_padding(run: str) -> bool:
    """The parsers skip words such as "about" and "please", which are no part of a value."""
    first, last = run.split()[0], run.split()[-1]
    ends_well = shapes.shape_of(last) == "digits" or last.lower() == "oh"
    return shapes.shape_of(first) == "digits" and ends_well
