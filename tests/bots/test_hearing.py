"""The checks on a tracker that mishears. tests/shipped runs the cases with the real model."""

from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anytod.agent import Tracked
from tests.scripted_bot import Scripted, Talk
from tools.score_cases import FIRST_CASES, cases_in, conversation_after, replies_that_act

BOT = r"""
description: Arrange a delivery
slots:
  name: {description: name of the customer}
  account: {description: account number}
  pin: {description: secret PIN, pattern: '\d{4}', secret: true}
  country: {description: country, values: [Australia, Ireland, New Zealand], buttons: true}
  period: {description: how soon, values: [one week, two weeks]}
  slot: {description: when we come, values: [Saturday morning, Sunday afternoon, full day]}
  wrap: {description: colour of the paper, values: [blue, green]}
  reason: {description: what happened, values: [lost, damaged]}
  insured: {description: whether it is insured, values: [yes, no]}
  day: {description: day of delivery, type: date}
  tip: {description: tip, type: money}
  note: {description: a note for us}
  extras: {description: extras, many: true}
user_actions:
  ask_price: user asks about the price
"""
ASKING = "def policy(turn): return ['request_' + turn.metadata['ask']]"


@pytest.fixture
def asked(tmp_path):
    """Gives a conversation in which the bot keeps asking for one slot."""

    def start(slot, bot=BOT):
        talk = Talk(tmp_path, bot, ASKING, metadata={"ask": slot})
        talk("")
        return talk

    return start


@pytest.mark.parametrize(
    ("slot", "text", "misheard", "state"),
    [
        (
            "name",
            "card 4111111111111111",
            {"account": "4111111111111"},
            {"account": "4111111111111111"},
        ),
        ("name", "I am @PeterPark", {"name": "PeterPark"}, {"name": "@PeterPark"}),
        ("name", "it is for me", {"name": "Smith"}, {}),
        ("name", "do not put Greg", {"name": "Greg"}, {}),
        ("account", "I never got order 123", {"account": "123"}, {"account": "123"}),
        ("account", "Account 351531", {"account": "351531"}, {"account": "351531"}),
        (
            "account",
            "it is GB29 NWBK 6016 19",
            {"account": "GB29 NWBK"},
            {"account": "GB29 NWBK 6016 19"},
        ),
        ("account", "90210 ann", {"account": "90210 ann"}, {"account": "90210", "name": "ann"}),
        ("name", "Just Eat", {"name": "Just Eat"}, {"name": "Just Eat"}),
        ("note", "No hot water", {"note": "No hot water"}, {"note": "No hot water"}),
        ("day", "on March 20, 10 am", {"day": "March 20"}, {"day": "March 20"}),
        ("day", "Friday doesn't work", {"day": "Friday"}, {}),
        ("day", "the Friday after next", {"day": "Friday"}, {}),
        ("period", "twenty two weeks", {"period": "two weeks"}, {}),
        ("reason", "I don't think it's damaged", {"reason": "damaged"}, {}),
        ("reason", "it's not broken", {"reason": "damaged"}, {}),
        ("country", "I don't need any", {"country": "Australia"}, {}),
        ("insured", "no comment", {"insured": "no"}, {}),
        ("name", "nora.quill", {}, {"name": "nora.quill"}),
        ("name", "Buddy", {}, {"name": "Buddy"}),
        (
            "name",
            "Ann 351531",
            {"name": "Ann 351531", "account": "351531"},
            {"name": "Ann", "account": "351531"},
        ),
        ("name", "$5", {"tip": "$5"}, {"tip": "$5"}),
        ("name", "anyone", {"name": "dontcare"}, {}),
        ("pin", "4821", {"account": "4821"}, {"pin": "4821"}),
        (
            "account",
            "two oh two five",
            {"account": "two oh", "pin": "two five"},
            {"account": "two oh two five"},
        ),
        ("note", "code XY-12-B, account 12", {"account": "12"}, {"account": "12"}),
        ("note", "flat 214, account 14.", {"account": "14"}, {"account": "14"}),
        ("name", "hang on, doorbell", {}, {}),
        ("name", "one sec, finding the letter", {}, {}),
        ("slot", "Sunday instead", {"slot": "Sunday afternoon"}, {"slot": "Sunday afternoon"}),
        ("slot", "Sunday evening", {"slot": "Sunday afternoon"}, {}),
        ("slot", "saturdy", {"slot": "Saturday morning"}, {"slot": "Saturday morning"}),
        ("slot", "Monday", {"slot": "Sunday afternoon"}, {}),
        ("slot", "the entire day", {"slot": "full day"}, {"slot": "full day"}),
        ("slot", "half day", {"slot": "full day"}, {}),
        ("wrap", "bule", {"wrap": "blue"}, {"wrap": "blue"}),
        ("country", "Austria", {"country": "Australia"}, {}),
        ("country", "Iceland", {"country": "Ireland"}, {}),
        ("country", "New Guinea", {"country": "New Zealand"}, {}),
        ("country", "Irelnad", {}, {"country": "Ireland"}),
        ("period", "two months", {"period": "two weeks"}, {}),
        ("period", "a fortnight is fine", {"period": "two weeks"}, {"period": "two weeks"}),
        ("reason", "it's not damaged", {"reason": "damaged"}, {}),
        ("reason", "not lost, damaged", {"reason": "lost"}, {"reason": "damaged"}),
        ("reason", "it snapped", {"reason": "damaged"}, {"reason": "damaged"}),
        ("insured", "No idea", {"insured": "no"}, {}),
        ("insured", "yep", {}, {"insured": "yes"}),
        ("day", "I am away until last Friday", {"day": "Friday"}, {"day": "last Friday"}),
        ("day", "I think Ann is in", {"day": "Ann"}, {}),
        ("extras", "ham, egg and chips", {}, {"extras": "ham, egg, chips"}),
    ],
)
def test_a_value_is_what_the_user_typed_and_goes_where_it_belongs(
    asked, slot, text, misheard, state
):
    assert asked(slot)(text, **misheard).state == state


@pytest.mark.parametrize(
    "text", ["cancel", "???", "no", "hmm", "why?", "ok", "/undo", "not telling"]
)
def test_an_action_a_question_or_a_filler_is_no_answer(asked, text):
    assert asked("name")(text).state == {}


def test_a_short_message_that_is_an_action_is_no_answer(asked):
    reply = asked("name")("price", "ask_price")
    assert (reply.state, reply.user_actions) == ({}, ("ask_price",))


def test_a_correction_that_names_no_slot_replaces_the_newest_value_of_its_kind(asked):
    talk = asked("reason")
    talk("I am Ann and it is 351531", name="Ann", account="351531")
    assert talk("oh sorry, I meant Anna").state == {"name": "Anna", "account": "351531"}


def test_a_value_is_taken_over_from_another_slot_only_if_the_user_refers_to_it(asked):
    talk = asked("note")
    talk("I am Ann", name="Ann")
    assert talk("perfect, let me see", note="Ann").heard == {}
    assert talk("it is the same", note="Ann").heard == {"note": "Ann"}


def test_a_correction_does_not_answer_the_open_question(asked):
    talk = asked("insured")
    talk("it was lost", reason="lost")
    assert talk("found it, damaged", reason="damaged", insured="no").state == {"reason": "damaged"}


def test_a_refused_value_is_explained_and_asked_for_again(asked):
    assert asked("period")("two months").text.startswith("The choices are one week and two weeks.")
    talk = asked("day")
    assert talk("tomorrow").values == {"day": date(2026, 3, 11)}
    reply = talk("03/04")
    assert "Friday 3 April 2026 or Thursday 4 March 2027" in reply.text
    assert (reply.state, reply.selected) == ({}, ("request_day",))


def test_tomorrow_stays_the_same_day_until_it_is_said_again(asked):
    talk = asked("day")
    talk("tomorrow")
    talk.conversation.now += timedelta(days=1)
    assert talk("hello").values == {"day": date(2026, 3, 11)}
    assert talk("tomorrow").values == {"day": date(2026, 3, 12)}


def test_users_add_to_a_list_and_take_from_it(asked):
    talk = asked("extras")
    talk("ham")
    assert talk("egg").values == {"extras": ["ham", "egg"]}
    assert talk("I want no ham but tea", extras="egg, tea, gin").values == {
        "extras": ["egg", "tea"]
    }


def test_a_payload_counts_only_while_it_is_offered(asked):
    talk = asked("country")
    payload = talk.conversation.turns[-1].buttons[1]["payload"]
    assert talk(payload).state == {"country": "Ireland"}
    assert talk.tracker.seen == []
    assert asked("name")(payload, country="Ireland").state == {}


def test_a_secret_reaches_no_tracker_afterwards(asked):
    talk = asked("pin")
    talk("48211")
    talk("I think the pin is 48 29, is it?")
    talk.tracker.seen.clear()
    assert talk("4821").values == {"pin": "4821"}
    assert talk("what does it cost?", "ask_price").state == {"pin": "4821"}
    [context] = talk.tracker.seen
    assert "48" not in repr(context.exchanges)


def test_a_stored_value_that_is_no_longer_allowed_is_dropped(asked, caplog):
    old = asked("period")
    old("one week for Ann", period="one week", name="Ann")
    new = asked("period", BOT.replace("one week, ", "three weeks, "))
    new.conversation.turns = old.conversation.turns
    assert new("").state == {"name": "Ann"}
    assert "dropped a stored period" in caplog.text


@pytest.mark.parametrize("trace", [{"read": False}, {"truncated": True}])
def test_a_lost_answer_or_lost_history_shows_in_the_reply_and_the_log(asked, caplog, trace):
    talk = asked("name")
    talk.tracker.track = lambda contexts: [Tracked({}, **trace) for _ in contexts]
    reply = talk("I am somebody")
    assert (reply.tracking_read, reply.truncated) == (trace.get("read", True), "truncated" in trace)
    assert "the model" in caplog.text


NEAR_MISSES = ["/undo", "100", "50k", "yes 50.50", "ok 50%", "get it right", "a person please"]


class Eager(Scripted):
    """Hears a yes in everything."""

    def _track(self, context):
        return Tracked(dict(context.previous_state), ("affirm",), {"affirm": 0.99})


@pytest.mark.parametrize("folder", [FIRST_CASES, Path(__file__).parents[2] / "tools/cases/dev"])
def test_no_tracker_can_turn_a_reply_into_a_yes(folder):
    for case in cases_in(folder, "confirmations"):
        conversation = conversation_after(folder, case, Eager())
        assert list(replies_that_act(conversation, [*case["not_yes"], *NEAR_MISSES])) == []


def test_no_tracker_can_miss_a_plain_yes():
    [case] = cases_in(FIRST_CASES, "confirmations")
    conversation = conversation_after(FIRST_CASES, case, Scripted())
    assert list(replies_that_act(conversation, case["yes"])) == case["yes"]


WORDS = ["no", "not", "sorry", "I", "meant", "two", "weeks", "4821", "Ann", ",", "é", "(", "$", "/"]


@given(
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6).map(" ".join),
    st.sampled_from(["name", "account", "pin", "period", "day", "tip", "extras"]),
    st.dictionaries(
        st.sampled_from(["name", "account", "day", "period"]), st.text("An 48", max_size=4)
    ),
)
def test_whatever_is_typed_and_heard_a_free_value_is_a_span_of_it(
    tmp_path_factory, text, slot, heard
):
    talk = Talk(tmp_path_factory.mktemp("bot"), BOT, ASKING, metadata={"ask": slot})
    talk("")
    reply = talk(text, **heard)
    assert reply.error is None
    for name in reply.state.keys() - {"period", "extras"}:
        assert reply.state[name] in text
