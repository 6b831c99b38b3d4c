import pytest

from anytod.agent import Context
from anytod.dialogue import Exchange, Schema, Slot
from anytod.formats import Answer, format_named

STREAM = format_named("stream").with_default_limit(len)
DAYS = ("Monday", "Friday")
SLOTS = (
    Slot("first_day", "when it starts", DAYS),
    Slot("last_day", "when it ends", DAYS),
    Slot("guests", "how many come", ("1", "2")),
    Slot("name", "who books"),
)


def state_after(utterance, text, doubted, probability):
    context = Context("stay", Schema("stay", SLOTS, (), ()), [Exchange(utterance)])
    pieces = [(f" {word}", probability if word == doubted else 1.0) for word in text.split()]
    answer = STREAM.checked_tracking(context, Answer(text, tuple(pieces)))
    return STREAM.read_tracking(context, answer.text)[0]


@pytest.mark.parametrize(
    ("utterance", "probability", "day"),
    [
        ("from friday", 0.6, "Friday"),
        ("from friday", 0.1, "Friday"),
        ("from friday", 1.0, "Monday"),
        ("the start of the week", 0.6, "Monday"),
        ("the start of the week", 0.1, None),
        ("friday doesn't suit", 0.6, "Monday"),
        ("monday or friday", 0.6, "Monday"),
    ],
)
def test_a_doubted_value_gives_way_to_the_one_that_was_said(utterance, probability, day):
    state = state_after(utterance, "first day = Monday |", "Monday", probability)
    assert state.get("first_day") == day


def test_a_value_that_another_slot_took_is_not_used_again():
    text = "first day = Monday ; last day = Friday |"
    state = state_after("tomorrow till friday", text, "Monday", 0.6)
    assert state == {"first_day": "Monday", "last_day": "Friday"}


def test_a_longer_word_in_another_slot_does_not_hold_a_value():
    state = state_after(
        "Fridayson, friday", "name = Fridayson ; last day = Monday |", "Monday", 0.6
    )
    assert state == {"name": "Fridayson", "last_day": "Friday"}


def test_a_number_is_not_taken_for_another():
    assert state_after("just me, 2 nights", "guests = 1 |", "1", 0.6) == {"guests": "1"}


@pytest.mark.parametrize(("doubted", "kept"), [("Ann", {"guests": "2"}), ("2", {"name": "Ann"})])
def test_dropping_one_change_keeps_the_others(doubted, kept):
    assert state_after("Ann, 2", "name = Ann ; guests = 2 |", doubted, 0.1) == kept
