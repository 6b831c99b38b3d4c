"""What the ask format drops or moves in a corpus, where each slot is asked about alone."""

import pytest

from anytod.agent import Context
from anytod.dialogue import Action, Exchange, Schema, Slot
from anytod.formats import FORMATS, Answer, answered

COUNTS = ("1", "2", "3")
SLOTS = (
    Slot("inn_name", "the inn"),
    Slot("inn_stars", "its stars", COUNTS, takes_offers=False),
    Slot("inn_wifi", "has wifi", ("True", "False")),
    Slot("inn_people", "guests", COUNTS),
    Slot("inn_town", "its town"),
    Slot("inn_kind", "its kind", ("hostel", "motel", "expensive", "inexpensive")),
    Slot("inn_phone", "its phone", tracked=False),
    Slot("ferry_people", "passengers", COUNTS),
    Slot("ferry_phone", "its phone", tracked=False),
)
TRIP = Schema(
    "trip",
    SLOTS,
    (
        *(Action(f"ask_{slot.name}", "user asks for {slot}", slot.name, True) for slot in SLOTS),
        *(Action(name, name, self_explanatory=True) for name in ("select", "want_alternatives")),
    ),
    tuple(
        Action(f"{verb}_{slot.name}", verb, slot.name)
        for slot in SLOTS
        for verb in ("offer", "tell", "confirm")
    ),
    services=("inn", "ferry"),
)


def tracked(agent_did, utterance, did="none", **values):
    """Each value is an answer, or a pair of an answer and the model's sureness."""

    def answer(question):
        kind, name = question.topic[:2]
        if kind == "check":
            return Answer("yes")
        if kind != "value":
            return Answer("A B C D E F G" if kind == "screen" else did)
        value = values.get(name, ("unchanged", 0.0))
        text, sureness = value if isinstance(value, tuple) else (value, 0.99)
        return Answer(text, openings={"unchanged": 1 - sureness})

    past = (Exchange("hello", {}, (), agent_did, "The Swan has 3 stars."),)
    asking = FORMATS["ask"](len, 1000).track(Context("c", TRIP, past), [Exchange(utterance)])
    [[turn]] = answered([asking], lambda questions: list(map(answer, questions)))
    return turn


@pytest.mark.parametrize(
    ("agent_did", "did", "state"),
    [
        (("offer_inn_name", "offer_inn_stars"), "select", {"inn_name": "The Swan"}),
        (("tell_inn_name", "confirm_inn_stars"), "select", {"inn_stars": "3"}),
        (("offer_inn_name", "confirm_inn_stars"), "want alternatives", {}),
        (("offer_inn_name", "confirm_inn_stars"), "ask inn phone", {}),
    ],
)
def test_only_an_accepted_offer_or_a_confirmation_is_taken_over(agent_did, did, state):
    assert tracked(agent_did, "hm", did, inn_name="= The Swan", inn_stars="= 3").state == state


def test_a_question_about_a_yes_or_no_slot_does_not_set_it():
    assert tracked((), "is there wifi?", "ask inn wifi", inn_wifi="True").state == {}
    assert tracked((), "with wifi", inn_wifi="True").state == {"inn_wifi": "True"}


def test_a_value_that_nobody_said_is_dropped():
    assert tracked((), "that one", inn_name="The Goose").state == {}


@pytest.mark.parametrize(
    ("utterance", "slots"),
    [("for 2", ["inn_people"]), ("2 stars for 2", ["inn_stars", "inn_people"])],
)
def test_one_mention_fills_one_slot(utterance, slots):
    assert list(tracked((), utterance, inn_stars=("2", 0.8), inn_people="2").state) == slots


@pytest.mark.parametrize(
    ("utterance", "service"), [("for 2, and the phone?", "ferry"), ("the inn for 2, phone?", "inn")]
)
def test_a_slot_that_two_services_have_goes_to_the_one_in_focus(utterance, service):
    turn = tracked(("tell_ferry_phone",), utterance, "ask inn phone", inn_people="2")
    assert turn.state == {f"{service}_people": "2"}
    assert set(turn.user_actions) == {f"inform_{service}_people", f"ask_{service}_phone"}


def test_a_part_of_one_value_is_no_second_value():
    found = {"inn_name": "York Arms", "inn_town": ("York", 0.8)}
    assert tracked((), "the York Arms", **found).state == {"inn_name": "York Arms"}
    assert len(tracked((), "the York Arms in York", **found).state) == 2


@pytest.mark.parametrize(
    ("utterance", "answer", "kind"),
    [("a hostel", "motel", "hostel"), ("nothing expensive", "inexpensive", "inexpensive")],
)
def test_a_value_that_is_spelt_out_beats_its_look_alike(utterance, answer, kind):
    assert tracked((), utterance, inn_kind=answer).state == {"inn_kind": kind}


@pytest.mark.parametrize(
    ("utterance", "stars"), [("3 stars for 2", "3"), ("2 stars for 2, 3 nights", "2")]
)
def test_two_slots_that_chose_one_of_two_spelt_values_share_them_out(utterance, stars):
    state = tracked((), utterance, inn_stars=("2", 0.8), inn_people="2").state
    assert state == {"inn_stars": stars, "inn_people": "2"}


@pytest.mark.parametrize(("said", "value"), [("after 9:15", "9:15"), ("At Home", "At Home")])
def test_a_clock_time_loses_its_preposition(said, value):
    assert tracked((), f"{said} please", inn_name=said).state == {"inn_name": value}


def test_each_slot_that_a_question_names_is_checked():
    asked = tracked((), "the inn's phone and town?", "ask inn phone").user_actions
    assert set(asked) == {"ask_inn_phone", "ask_inn_town"}
    assert tracked((), "a phone in town", "select").user_actions == ("select",)
