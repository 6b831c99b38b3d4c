"""Folds any text into characters that T5 knows and no format reads as syntax, and maps it back."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz.distance import Indel

MAX_UTTERANCE_CHARACTERS = 2000

_SHORTEST_MISCOPIED, _LIKENESS_OF_A_SLIP = 6, 0.8

# The formats' own syntax, then the characters that T5's vocabulary lacks.
_STAND_INS = str.maketrans(";=|[]" + "<{}\\^~`", ",-/()" + "(()/--'")
_SPEAKER_COLON = re.compile(r"(user|system) ?:$", re.IGNORECASE)


@lru_cache(maxsize=8192)
def _fold_with_origins(text: str) -> tuple[str, tuple[int, ...]]:
    """Returns the folded text, and the index in `text` that each of its characters came from."""
    folded = ""
    origins: list[int] = []
    for index, original in enumerate(text):
        for char in " " if original.isspace() else anyascii(original).translate(_STAND_INS):
            if not char.isprintable() or (char == " " and folded[-1:] in ("", " ")):
                continue
            fakes_speaker = char == ":" and _SPEAKER_COLON.search(folded[-7:] + char)
            folded += "," if fakes_speaker else char
            origins.append(index)
    return folded.rstrip(), tuple(origins)


def fold(text: str) -> str:
    """Converts text to single-spaced ASCII, without the characters that are a format's syntax."""
    return _fold_with_origins(text)[0]


def clipped(text: str) -> str:
    """Folds an utterance or a reply, and cuts it so that attention over it fits in memory."""
    return fold(text)[:MAX_UTTERANCE_CHARACTERS].rstrip()


@lru_cache(maxsize=8192)
def spelt(name: str) -> str:
    """Spells a slot's or an action's name as words: `book_day` becomes "book day"."""
    return " ".join(re.sub("[_:]", " ", fold(name)).split())


def restore(value: str, sources: Iterable[str]) -> str:
    """The first span in `sources` that folds to `value`, ignoring case; else `value` itself."""
    whole_words = re.compile(rf"(?<![a-z0-9]){re.escape(value)}(?![a-z0-9])", re.IGNORECASE)
    return next(filter(None, (_original(whole_words, source) for source in sources)), value)


def span_of(value: str, source: str) -> str | None:
    """The span of `source` that reads as `value`, whatever its case, spaces and colons.

    The span may part digits from letters, as in `x3`, but never cuts a word or a number.
    """
    if not (wanted := fold(value).replace(" ", "")):
        return None
    body = " ?".join("[,:]" if char == "," else re.escape(char) for char in wanted)
    before = after = ""
    if wanted[0].isdigit():
        before = r"(?<!\d)(?<!\d[.,:])"
    elif wanted[0].isalpha():
        before = "(?<![a-z])"
    if wanted[-1].isdigit():
        after = r"(?![.,:]?\d)"
    elif wanted[-1].isalpha():
        after = "(?![a-z])"
    return _original(re.compile(before + body + after, re.IGNORECASE), source)


def nearest_span(value: str, source: str) -> str | None:
    """Like `span_of`, but it also finds a long code or name that a model copied with a slip."""
    if span := span_of(value, source):
        return span
    wanted = fold(value).replace(" ", "").lower()
    words, size = list(re.finditer(r"\S+", source)), max(len(value.split()), 1)
    runs = [
        source[first.start() : last.end()].strip(".,;:!?\"'()")
        for start, first in enumerate(words)
        for last in words[start + size - 1 : start + size + 1]
    ]

    def likeness(run: str) -> float:
        return Indel.normalized_similarity(wanted, fold(run).replace(" ", "").lower())

    best = max(runs, key=likeness, default="")
    is_a_slip = len(wanted) >= _SHORTEST_MISCOPIED and likeness(best) >= _LIKENESS_OF_A_SLIP
    return best if is_a_slip else None


def _original(pattern: re.Pattern[str], source: str) -> str | None:
    """Searches the folded `source`, and returns the original characters of the first match."""
    folded, origins = _fold_with_origins(source)
    if not (span := pattern.search(folded)) or not span[0]:
        return None
    end = origins[span.end() - 1] + 1
    # A combining accent folds to nothing, yet belongs to the letter before it.
    while end < len(source) and unicodedata.combining(source[end]):
        end += 1
    return source[origins[span.start()] : end]
