import contextlib
import json
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anytod.dialogue import Slot, SlotType, types
from tests.scripted_bot import NOW, Scripted
from tools.score_types import outcomes

READ = {
    "integer": {"a hundred and five": 105, "3 people": 3, "two dozen": 24, "about 1,200": 1200},
    "number": {"twelve point seven five": "12.75", "1½": "1.5", "minus 3": "-3", "2k": "2000"},
    "money": {
        "£1.5 million": "1500000",
        "12 dollars and 5 cents": "12.05",
        "$1,500.50": "1500.5",
        "50p": "0.5",
        "two grand": "2000",
    },
    "date": {
        "day after tomorrow": date(2026, 3, 12),
        "Tuesday": date(2026, 3, 17),
        "next Monday": date(2026, 3, 16),
        "a week on Friday": date(2026, 3, 20),
        "the twenty first": date(2026, 3, 21),
        "March 9": date(2027, 3, 9),
        "13/04": date(2026, 4, 13),
        "04/13/85": date(1985, 4, 13),
        "Fri 3rd of April, please": date(2026, 4, 3),
    },
    "time": {
        "half past seven": time(7, 30),
        "a quarter to five": time(16, 45),
        "6": time(18),
        "06:00": time(6),
        "12": time(12),
        "12:25 at night": time(0, 25),
        "ten to midnight": time(23, 50),
        "seven oh five p.m.": time(19, 5),
        "in 2 hours": time(11),
    },
    "duration": {
        "an hour and a half": timedelta(minutes=90),
        "1h30": timedelta(minutes=90),
        "a fortnight": timedelta(14),
        "one second": timedelta(seconds=1),
    },
    "email": {"Ann@Example.com": "Ann@example.com", "ann at example dot org": "ann@example.org"},
    "phone": {"+44 (0)20 7946 0958": "+442079460958", "two oh two double five 01 43": "202550143"},
}
REFUSED = {
    "integer": ["2.5", "2 or 3", "not 3", "3 more", "a few", "1.000", "3 May", "two hundered"],
    "number": ["1,5", "thousands", "1e5", "NaN"],
    "money": ["-5", "1.500", "twelve fifty", "50 or 60", "5 apples", "a million and a half"],
    "date": [
        "03/04",
        "next Friday",
        "31 February",
        "Monday 3 April",
        "May",
        "next week",
        "1 month",
    ],
    "time": ["25:00", "7:75", "3 to 4", "13 am", "after 5", "from 10 to 12", "2 hours"],
    "duration": ["two months", "30", "2-3 hours", "0 minutes", "1.30 hours"],
    "email": ["ann@", "ann@example", "a@example.com b@example.com"],
    "phone": ["12345", "+44 1", "2026-03-10", "12/03/2026"],
}


def parse(kind, text, **keys):
    return types.parse(Slot("a", "", type=kind, **keys), text, NOW)


@pytest.mark.parametrize(
    ("kind", "text", "value"), [(kind, *pair) for kind in READ for pair in READ[kind].items()]
)
def test_peoples_wordings_are_read(kind, text, value):
    expected = Decimal(value) if kind in ("number", "money") else value
    assert (parse(kind, text), type(parse(kind, text))) == (expected, type(expected))


@pytest.mark.parametrize(("kind", "text"), [(k, text) for k in REFUSED for text in REFUSED[k]])
def test_what_is_unsure_is_refused(kind, text):
    with pytest.raises(types.Refusal):
        parse(kind, text)


def test_a_slot_can_look_back_or_name_its_currency():
    assert parse("date", "Monday", past=True) == date(2026, 3, 9)
    assert parse("date", "3 May", past=True) == date(2025, 5, 3)
    assert parse("money", "5 bucks", currency="USD") == 5
    with pytest.raises(types.Unclear, match="USD"):
        parse("money", "5 euros", currency="USD")


def test_a_pattern_matches_the_whole_value_and_cannot_hang():
    assert parse("text", "four eight 2 1", pattern=r"\d{4}") == "4821"
    assert parse("text", "ab12", pattern=r"[A-Z]{2}\d\d") == "AB12"
    for text, pattern in (("48211", r"\d{4}"), ("a" * 90 + "!", "(a|aa)+"), ("4821\n1", r"\d{4}$")):
        with pytest.raises(types.Refusal):
            parse("text", text, pattern=pattern)


VALUES = st.one_of(
    st.tuples(st.just("integer"), st.integers(-(10**9), 10**9)),
    st.tuples(st.just("money"), st.decimals(0, 10**9, places=2)),
    st.tuples(st.just("date"), st.dates(date(1900, 1, 1), date(2200, 1, 1))),
    st.tuples(st.just("time"), st.builds(time, st.integers(0, 23), st.integers(0, 59))),
    st.tuples(st.just("duration"), st.integers(1, 10**8).map(lambda n: timedelta(seconds=n))),
)


@given(VALUES)
def test_a_value_reads_back_as_a_reply_shows_it_and_as_python_prints_it(typed):
    kind, value = typed
    assert parse(kind, types.shown(Slot("a", "", type=kind), value)) == value
    assert parse(kind, str(value)) == value


PIECES = ["9" * 30, "0", "31", "1.5", "in", "ago", "years", "of", "May", "to", "$", "/", ":", "²"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=5), st.sampled_from(" -"))
def test_any_text_is_read_or_refused_by_every_type(pieces, separator):
    for kind in get_args(SlotType):
        with contextlib.suppress(types.Refusal):
            value = parse(kind, separator.join(pieces))
            assert json.dumps(types.shown(Slot("a", "", type=kind), value))


@pytest.mark.parametrize("kind", ["date", "time"])
def test_peoples_dates_and_times_are_mostly_right_and_seldom_wrong(corpus_folder, kind):
    counts = outcomes(corpus_folder("nlu") / "nlupp", kind, Scripted())
    assert counts["right"] >= 0.8 * counts.total() > 0
    assert counts["wrong"] <= 0.06 * counts.total()


def test_the_next_day_is_counted_across_a_year_and_a_leap_day():
    slot = Slot("a", "", type="date")
    assert types.parse(slot, "the 2nd", datetime(2026, 12, 31)) == date(2027, 1, 2)
    assert types.parse(slot, "29 Feb", datetime(2027, 12, 31)) == date(2028, 2, 29)
