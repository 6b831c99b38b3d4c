"""Times of day."""

import re
from datetime import datetime, time

from anytod.dialogue.types.durations import parse_duration
from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.dialogue.types.words import in_digits

_LAST_AFTERNOON_HOUR = 6
"""With no am or pm, the hours from 12 to this one are pm, and the later ones are am."""

_PART = r"(?:in the |at |this )?(?P<part>[ap] ?m|[ap]$|morning|afternoon|evening|night|tonight)"
_WITH_PART = (
    re.compile(rf"(?P<clock>.+?)(?<![a-z]) ?{_PART}"),
    re.compile(rf"{_PART} (?:at )?(?P<clock>.+)"),
)
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_NAMED_MINUTES = {"quarter": 15, "half": 30}

_HOUR = r"(?P<hour>\d\d?|noon|midday|midnight)"
_OCLOCK = r"(?: ?(?:o'? ?clock|h|hrs|hours))?"
_ON_THE_CLOCK = (
    re.compile(rf"(?:12 (?=noon|mid))?{_HOUR}(?:[:.h ](?P<minute>\d\d)(?::00)?)?{_OCLOCK}"),
    re.compile(rf"(?P<hour>\d\d?)(?P<minute>\d\d){_OCLOCK}"),
)
_FROM_THE_HOUR = re.compile(
    r"(?:a )?(?P<minutes>\d\d?|quarter|half)(?P<unit> min(?:ute)?s?)?"
    rf"(?: (?P<way>past|after|to|till?|before))? {_HOUR}{_OCLOCK}"
)


def parse_time(text: str, now: datetime) -> time:
    words = in_digits(text)
    if re.fullmatch(r"\d\d? (?:hours|hrs)", words) or re.search(r"(?i)\bfrom .+ (to|till?) ", text):
        raise Refusal  # A length of time, or a range.
    words = re.sub(
        r"\b(?:oh|o) (?=\d\b)", "0", re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", words)
    )
    words = re.sub(" ?: ?", ":", words)
    if words in ("now", "right now"):
        return time(now.hour, now.minute)
    if relative := re.fullmatch(
        r"in (.+?)(?:'?s? time)?(?<=[a-z])|(.+) from now|(.+) (ago)", words
    ):
        return _from_now(relative, now)
    parted = next(filter(None, (form.fullmatch(words) for form in _WITH_PART)), None)
    clock, part = (parted["clock"], parted["part"]) if parted else (words, "")
    if not (reading := _reading(clock)):
        is_meant = re.search(r"\d", words) and (part or re.fullmatch(r"[\d :.-]+", words))
        raise Unclear() if is_meant else Refusal()
    hour, minutes = reading
    total = (_hour_of_day(hour, part) * 60 + minutes) % (24 * 60)
    return time(*divmod(total, 60))


def shown_time(moment: time) -> str:
    return f"{moment.hour % 12 or 12}:{moment.minute:02} {'am' if moment.hour < 12 else 'pm'}"


def _from_now(relative: re.Match[str], now: datetime) -> time:
    length = parse_duration(relative[1] or relative[2] or relative[3])
    if length.days:
        raise Refusal
    moment = now - length if relative[4] else now + length
    return time(moment.hour, moment.minute)


def _reading(clock: str) -> tuple[str, int] | None:
    """Returns the hour as it was typed, and the minutes after it, or before it if negative."""
    if match := next(filter(None, (form.fullmatch(clock) for form in _ON_THE_CLOCK)), None):
        minute = int(match["minute"] or 0)
        return (match["hour"], minute) if minute < 60 else None
    if not (match := _FROM_THE_HOUR.fullmatch(clock)):
        return None
    minutes = _NAMED_MINUTES.get(match["minutes"]) or int(match["minutes"])
    if match["way"] in ("past", "after") or (not match["way"] and match["minutes"] == "half"):
        return (match["hour"], minutes) if minutes < 60 else None
    # "3 to 4" and "10 to 11" are ranges. People count the minutes to an hour in fives.
    is_next_hour = match["hour"] == str(minutes + 1)
    is_range = not match["unit"] and (
        minutes % 5 or is_next_hour or match["way"] in ("til", "till")
    )
    is_range = is_range and match["minutes"].isdigit()
    return (match["hour"], -minutes) if match["way"] and minutes <= 30 and not is_range else None


def _hour_of_day(typed: str, part: str) -> int:
    if typed in _NAMED_HOURS:
        return _NAMED_HOURS[typed]
    if (hour := int(typed)) > 23:
        raise Unclear
    is_am = part == "morning" or part.replace(" ", "") in ("a", "am")
    if hour > 12:
        if is_am:
            raise Unclear
        return hour
    if part.endswith("night"):
        return hour % 12 if hour % 12 < 5 else hour + 12
    if part:
        return hour % 12 + (0 if is_am else 12)
    is_pm = hour <= _LAST_AFTERNOON_HOUR and not typed.startswith("0")
    return hour + 12 if is_pm else hour
