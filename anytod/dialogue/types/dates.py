"""Calendar dates, which may be relative to today."""

import contextlib
import re
from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from anytod.dialogue.types.numbers import quantity
from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.dialogue.types.words import in_digits

# The standard library's names follow the locale.
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_FROM_TODAY = {
    r"today|now|tonight|this (morning|afternoon|evening)|later today": 0,
    r"tomm?orr?ow|tmrw?|tomo|2moro": 1,
    r"day after tomm?orr?ow": 2,
    r"yesterday|last night": -1,
    r"day before yesterday": -2,
}
_HOLIDAYS = {
    r"(christmas|xmas) eve": "24 december",
    r"(christmas|xmas)( day)?": "25 december",
    r"boxing day": "26 december",
    r"new year'?s? eve|nye": "31 december",
    r"new year'?s?( day)?": "1 january",
    r"valentine'?s( day)?": "14 february",
    r"hallowe'?en": "31 october",
}
_YEARS_AHEAD = 20
"""A year of two digits is at most this far ahead. Otherwise it is in the past."""


def _names(names: tuple[str, ...]) -> str:
    """A pattern for any of the names, cut off after three letters or more."""
    return "|".join(name[:end] for name in names for end in range(len(name), 2, -1))


_WEEKDAY = rf"(?P<weekday>{_names(_WEEKDAYS)}|weds)"
_MONTH = rf"(?P<month>{_names(_MONTHS)})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?: (?:of )?(?P<year>\d{4}|\d\d \d\d|'?\d\d|(?:this|next|last) year))?"
_SPELT_OUT = tuple(
    re.compile(rf"(?:(?:this |next )?{_WEEKDAY} )?{form}")
    for form in (
        rf"{_DAY} ?(?:of )?{_MONTH}{_YEAR}",
        rf"{_MONTH} ?{_DAY}{_YEAR}",
        rf"{_DAY}(?: (?:of )?(?P<which_month>(?:this|next|last) month)| of month)?",
    )
)
_IN_FIGURES = re.compile(r"(\d{1,4})([/.-])(\d\d?)(?:\2(\d{4}|\d\d?))?")
_LENGTH = r"(?P<count>.*?) ?(?P<unit>day|week|wk|fortnight|month|year)s?'?s?"
_FROM_A_DAY = tuple(
    map(
        re.compile,
        (
            rf"(?:(?P<start>.+) )?in {_LENGTH}(?: time)?",
            rf"{_LENGTH} (?P<back>ago|back)",
            rf"{_LENGTH} (?:from |after |on )?(?P<start>.+)",
        ),
    )
)
_IN_A_WEEK = tuple(
    map(
        re.compile,
        (
            rf"{_WEEKDAY} (?:of )?(?P<week>this|next|last) week",
            rf"(?P<week>this|next|last) week(?:'s| on)? {_WEEKDAY}",
        ),
    )
)
_DATE_WORD = re.compile(
    rf"\b(?:{_names(_MONTHS)}|{_names(_WEEKDAYS)})\b|\b(?:week|weekend|month|tomorrow|today)\b|\d(?:st|nd|rd|th)"
)


def parse_date(text: str, today: date, past: bool = False) -> date:
    """A day that could be any of several is the next one, or the latest if `past` is set."""
    words = re.sub(r"\bthe\b|,|(?<=[a-z])[.-]|[-/](?=[a-z])", " ", in_digits(text))
    words = " ".join(words.split())
    words = re.sub(r"(?<!this) (?:in )?(?:morning|afternoon|evening)$|(?<!last) night$", "", words)
    for names, day in _HOLIDAYS.items():
        words = re.sub(rf"^(?:{names})\b", day, words)
    try:
        found = _named_day(words, today, past) or _counted_day(words, today)
        found = found or _in_figures(words, today, past) or _spelt_out(words, today, past)
    except (ValueError, OverflowError) as error:
        raise Unclear from error
    if not found:
        raise Unclear() if _DATE_WORD.search(words) else Refusal()
    return found


def shown_date(day: date) -> str:
    weekday, month = _WEEKDAYS[day.weekday()], _MONTHS[day.month - 1]
    return f"{weekday.title()} {day.day} {month.title()} {day.year}"


def _named_day(words: str, today: date, past: bool) -> date | None:
    for names, days in _DAYS_FROM_TODAY.items():
        if re.fullmatch(names, words):
            return today + timedelta(days)
    monday = today - timedelta(today.weekday())
    if match := next(filter(None, (form.fullmatch(words) for form in _IN_A_WEEK)), None):
        weeks = {"last": -1, "this": 0, "next": 1}[match["week"]]
        return monday + timedelta(weeks=weeks, days=_weekday(match["weekday"]))
    if not (
        match := re.fullmatch(
            rf"(?:(this coming|this past|coming|this|next|last) )?{_WEEKDAY}", words
        )
    ):
        return None
    which, ahead = match[1], (_weekday(match["weekday"]) - today.weekday()) % 7
    if which == "this" and not ahead:
        return today
    if which in ("last", "this past") or (past and which in (None, "this")):
        return today + timedelta(ahead - 7)
    coming = today + timedelta(ahead or 7)
    if which == "next" and coming < monday + timedelta(7):
        later = coming + timedelta(7)
        raise Unclear(f"That could be {shown_date(coming)} or {shown_date(later)}.")
    return coming


def _counted_day(words: str, today: date) -> date | None:
    """Reads "in 3 days", "2 weeks ago" and "a week on Friday"."""
    for match in filter(None, (form.fullmatch(words) for form in _FROM_A_DAY)):
        parts = match.groupdict()
        count = quantity(parts["count"] or "1")
        start = _named_day(parts.get("start") or "today", today, past=False)
        if start and count is not None and count == int(count):
            steps = -int(count) if parts.get("back") else int(count)
            days = {"day": 1, "week": 7, "wk": 7, "fortnight": 14}.get(parts["unit"], 0)
            months = {"month": 1, "year": 12}.get(parts["unit"], 0)
            return start + relativedelta(days=steps * days, months=steps * months)
    return None


def _in_figures(words: str, today: date, past: bool) -> date | None:
    """Day and month can come in either order, so only one order may give a real date."""
    if not (match := _IN_FIGURES.fullmatch(words)):
        return None
    first, separator, second, third = match.groups()
    if len(first) == 4 and third:
        return date(int(first), int(second), int(third))
    if not third and separator != "/":  # "3.5" and "3-15" are a number and a range.
        return None
    orders = {(int(first), int(second)), (int(second), int(first))}
    readings = sorted(
        day
        for month, number in orders
        if 1 <= month <= 12
        for day in [next(_candidates(number, month, third, today, past), None)]
        if day
    )
    if len(readings) == 1:
        return readings[0]
    raise Unclear(f"That could be {' or '.join(map(shown_date, readings))}." if readings else "")


def _spelt_out(words: str, today: date, past: bool) -> date | None:
    if not (match := next(filter(None, (form.fullmatch(words) for form in _SPELT_OUT)), None)):
        return None
    parts, number = match.groupdict(), int(match["day"])
    if name := parts.get("month"):
        month = next(n for n, whole in enumerate(_MONTHS, 1) if whole.startswith(name))
        days = list(_candidates(number, month, parts["year"], today, past))
    else:
        days = _days_numbered(number, parts["which_month"], today, past)[:1]
    if parts["weekday"]:
        days = [day for day in days if day.weekday() == _weekday(parts["weekday"])]
    if not days:
        raise Unclear
    return days[0]


def _candidates(day: int, month: int, year: str | None, today: date, past: bool) -> Iterator[date]:
    """Without a year, it yields the next such day and then the latest, or the reverse if `past`."""
    years = [_year(year, today, past)] if year else range(today.year - 1, today.year + 2)
    days = []
    for number in years:
        with contextlib.suppress(ValueError):
            days.append(date(number, month, day))
    coming = [day for day in days if day >= today][:1]
    gone = [day for day in days if day <= today][-1:]
    wanted, other = (gone, coming) if past else (coming, gone)
    yield from (*wanted, *other) if wanted or year else ()


def _days_numbered(number: int, which_month: str | None, today: date, past: bool) -> list[date]:
    way = -1 if past else 1
    named = {"this month": 0, "next month": 1, "last month": -1}.get(which_month or "")
    days = []
    for months in (0, way) if named is None else (named,):
        with contextlib.suppress(ValueError):
            days.append((today + relativedelta(months=months)).replace(day=number))
    return [day for day in days if named is not None or (day - today).days * way >= 0]


def _year(typed: str, today: date, past: bool) -> int:
    if typed.endswith("year"):
        return today.year + {"last": -1, "this": 0, "next": 1}[typed.split()[0]]
    digits = re.sub(r"\D", "", typed)
    if len(digits) == 4:
        return int(digits)
    latest = today.year + (0 if past else _YEARS_AHEAD)
    return latest - (latest - int(digits)) % 100


def _weekday(name: str) -> int:
    return next(number for number, whole in enumerate(_WEEKDAYS) if whole.startswith(name[:3]))
