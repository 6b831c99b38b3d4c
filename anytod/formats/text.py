"""Turning anyone's text into what T5 can spell and no format reads as syntax, and back."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

MAX_HEARD_CHARACTERS = 2000

# The formats' own syntax, then the characters that T5's vocabulary lacks.
_STAND_INS = str.maketrans(";=|[]" + "<{}\\^~`", ",-/()" + "(()/--'")
_SPEAKER_COLON = re.compile(r"(user|system) ?:$", re.IGNORECASE)


@lru_cache(maxsize=8192)
def _fold_with_origins(text: str) -> tuple[str, tuple[int, ...]]:
    """The safe text, and for each of its characters an index into `text`."""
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
    """Single-spaced ASCII with none of the characters that mean something in a format."""
    return _fold_with_origins(text)[0]


def heard(text: str) -> str:
    """An utterance or a reply, folded and cut to a length whose attention fits in memory."""
    return fold(text)[:MAX_HEARD_CHARACTERS].rstrip()


def restore(value: str, sources: Iterable[str]) -> str:
    """The first span in `sources` that folds to `value`, ignoring case; else `value` itself."""
    whole_words = re.compile(rf"(?<![a-z0-9]){re.escape(value)}(?![a-z0-9])", re.IGNORECASE)
    for source in sources:
        folded, origins = _fold_with_origins(source)
        if span := whole_words.search(folded):
            end = origins[span.end() - 1] + 1
            # A combining accent folds to nothing, yet belongs to the letter before it.
            while end < len(source) and unicodedata.combining(source[end]):
                end += 1
            return source[origins[span.start()] : end]
    return value
