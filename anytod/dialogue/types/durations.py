"""Lengths of time. A month or a year has no fixed length, so neither is read."""

import re
from datetime import timedelta
from decimal import Decimal

from anytod.dialogue.types.numbers import quantity
from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.dialogue.types.words import in_digits

_SECONDS_IN = {
    r"s|secs?|seconds?": 1,
    r"m|mins?|minutes?": 60,
    r"h|hrs?|hours?": 3600,
    r"d|days?|nights?": 86_400,
    r"w|wks?|weeks?": 7 * 86_400,
    r"fortnights?": 14 * 86_400,
}
_UNIT = re.compile(rf"(?<![a-z])({'|'.join(_SECONDS_IN)})(?![a-z])\.?")
_SHOWN_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))
_LONGEST = timedelta(days=36_500)


def parse_duration(text: str) -> timedelta:
    # "Second" is an ordinal too, and would become "2nd".
    words = in_digits(re.sub(r"(?i)\bsecond\b", "sec", text))
    words = re.sub(r"(?<=[\da-z])-(?=[a-z])", " ", words)
    # The second form is how Python writes a timedelta, which a program may put in the state.
    words = re.sub(r"(\d+):(\d\d):(\d\d)$", r"\1h \2m \3s", words)
    if re.search(r"\d\.(15|30|45) ?h", words):  # An hour and 30 minutes, or 1.3 hours?
        raise Unclear
    if words != "a sec" and (seconds := _seconds(words)):
        if not 0 < seconds <= _LONGEST.total_seconds():
            raise Unclear
        return timedelta(seconds=float(seconds))
    if re.search(r"\b(months?|years?)\b", words):
        raise Unclear("Please give it in days or weeks.")
    if quantity(words) is not None:
        raise Unclear("Please add a unit, such as minutes or days.")
    raise Unclear() if re.search(r"\d", words) and _UNIT.search(words) else Refusal()


def shown_duration(length: timedelta) -> str:
    parts, rest = [], round(length.total_seconds())
    for unit, size in _SHOWN_UNITS:
        count, rest = divmod(rest, size)
        if count:
            parts.append(f"{count} {unit}{'s' * (count != 1)}")
    return " ".join(parts) or "0 seconds"


def _seconds(words: str) -> Decimal | None:
    """Adds up the parts, which must come in falling order, as in "1 hour and 20 minutes"."""
    *pairs, rest = _UNIT.split(words)
    total, sizes = Decimal(0), list[int]()
    for amount, unit in zip(pairs[::2], pairs[1::2], strict=True):
        size = next(size for names, size in _SECONDS_IN.items() if re.fullmatch(names, unit))
        amount = re.sub(r"^[ ,]*(and )?| (full|whole) $", "", amount).strip()
        count = quantity(amount or ("1" if unit == "fortnight" else ""))
        if count is None or (sizes and size >= sizes[-1]):
            return None
        total += count * size
        sizes.append(size)
    if not sizes or not (rest := rest.strip()):
        return total
    if fraction := re.fullmatch(r"and (a half|a quarter)", rest):
        return total + (quantity(fraction[1]) or 0) * sizes[-1]
    is_minutes = sizes[-1] == 3600 and re.fullmatch(r"[0-5]\d", rest)
    return total + 60 * int(rest) if is_minutes else None
