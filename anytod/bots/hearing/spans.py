"""Makes sure that a free value is words that the user typed, whole and not negated."""

import re
from collections.abc import Iterator

from anytod.bots.hearing import english, shapes
from anytod.bots.hearing.situation import Situation
from anytod.dialogue import Slot, types
from anytod.formats.text import nearest_span

_MOST_WORDS_ADDED = 16
_PUNCTUATION = ".,;:!?\"'()<>[]“”"
_ONE_TOKEN = re.compile(
    r"[@$£€]\S+|\S+@\S+|\S*[^\W\d][._]\w\S*|[^\W\d]\w*-\d[\w-]*|\w+(?:-\w+){2,}|[+-]\d[\d.,]*"
)


def typed_words(situation: Situation, value: str) -> str | None:
    """Returns the user's own words for a value that a tracker found, or None if there are none."""
    text = situation.text
    if not (span := nearest_span(value, text)):
        # "The same day" takes over words that the user typed for another slot.
        return value if value in situation.before.values() else None
    span = _whole(span, text)
    places = [match.start() for match in re.finditer(re.escape(span), text)]
    if all(english.is_negated(text, place) for place in places) or is_no_answer(span):
        return None
    return span


def parsable_span(situation: Situation, slot: Slot, span: str) -> str:
    """Finds the whole of a typed value, or raises `Refusal`.

    A tracker may take "Friday" from "next Friday", which is another day. So a wider span counts if
    it parses as something else.
    """
    if span not in situation.text:
        types.parse_item(slot, span, situation.now)
        return span
    widest, value = None, None
    for run in [span, *list(spans_around(span, situation.text))[::-1]]:
        try:
            parsed = types.parse_item(slot, run, situation.now)
        except types.Unclear as unclear:
            if str(unclear) and widest and len(run.split()) == len(widest.split()) + 1:
                raise
        except types.Refusal:
            pass
        else:
            if widest is None or (parsed != value and widest in run):
                widest, value = run, parsed
    if widest is None:
        types.parse_item(slot, span, situation.now)
    return widest or span


def is_no_answer(words: str) -> bool:
    """Whether the words are a yes, a no, a filler, a command, or a way of giving no value."""
    if not any(map(str.isalnum, words)):
        return True
    if shapes.shape_of(words) != "words" and re.fullmatch(r"\S+", words):
        return False
    lists = ["yes_word", "no", "giving_up", "filler", "not_minding"]
    if english.is_only(words, lists, ["courtesy", "reassurance", "agreeing"]):
        return True
    # Capitals mark a title, such as "No Country for Old Men".
    is_title = (
        sum(word[0].isupper() for word in words.split()[1:] if word != "I") and not words.isupper()
    )
    opening = english.phrases("negation", "not_minding").match(
        re.sub(
            r"^(i|id|im|ive|we|just pick)( would| rather)* ", "", " ".join(english.words_of(words))
        )
    )
    is_refusal = opening and (len(words.split()) > 1) and not re.search(r"\d", words)
    return not is_title and bool(is_refusal or english.mentions(words, "not_knowing"))


def spans_around(span: str, text: str) -> Iterator[str]:
    """Yields the runs of whole words that hold the span, the longest first."""
    start = text.index(span)
    words = list(re.finditer(r"\S+", text))
    starts = [word.start() for word in words if word.start() <= start][-_MOST_WORDS_ADDED:]
    ends = [word.end() for word in words if word.end() >= start + len(span)][:_MOST_WORDS_ADDED]
    runs = {text[first:last].strip(_PUNCTUATION) for first in starts for last in ends}
    yield from sorted((run for run in runs if span in run), key=lambda run: (-len(run), run))


def _whole(span: str, text: str) -> str:
    """Widens a span that cuts a number, an address or a code."""
    *wider, token = list(spans_around(span, text)) or [span]
    if shapes.is_one_number(span) or shapes.is_one_number(token):
        for run in wider:
            if _has_no_padding(run) and shapes.is_one_number(run):
                return run
    return token if _ONE_TOKEN.fullmatch(token) else span


def _has_no_padding(run: str) -> bool:
    """The parsers skip words such as "about" and "please", which are no part of a value."""
    first, *_, last = (*run.split(), run.split()[-1])
    ends_well = shapes.shape_of(last) == "digits" or last.lower() == "oh"
    return shapes.shape_of(first) == "digits" and ends_well
