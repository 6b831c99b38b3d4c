"""Values that must match a designer's regular expression."""

import logging
import math

import regex

from anytod.dialogue.types.contacts import spoken_digits
from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.errors import InputError

_SECONDS_TO_MATCH = 0.05
_MOST_REPEATS = 100_000
"""The `regex` library unrolls counted repeats, so nested ones can fill the memory."""

_log = logging.getLogger(__name__)


def check_pattern(pattern: str) -> None:
    counts = [max(int(count), 1) for count in regex.findall(r"\{\s*(\d+)", pattern)]
    are_nested = regex.search(r"\}[^{]*\)\s*\{", pattern)
    if (math.prod(counts) if are_nested else max(counts, default=1)) > _MOST_REPEATS:
        raise InputError(f"its counted repeats are too large; the limit is {_MOST_REPEATS:,}")
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError) as error:
        raise InputError(f"it is no regular expression: {error}") from error


def parse_matching(text: str, pattern: str) -> str:
    """Returns the first spelling that matches: as typed, in capitals, or without spaces."""
    typed = text.strip()
    joined = regex.sub(r"[\s-]", "", spoken_digits(typed))
    has_digits = any(map(str.isdigit, joined))
    for spelling in dict.fromkeys((typed, typed.upper(), *([joined, joined.upper()] * has_digits))):
        try:
            if regex.fullmatch(pattern, spelling, timeout=_SECONDS_TO_MATCH):
                return spelling
        except TimeoutError:
            _log.warning("The pattern %s took too long, so a value was refused", pattern)
            break
    raise Refusal if not has_digits or " " in typed else Unclear
