from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anytod.agent import Context
from anytod.data.ablations import Ablation
from anytod.dialogue import DONTCARE, Action, Dialogue, Exchange, Schema, Slot, built_in, inform
from anytod.formats import FORMATS, Answer, answered
from anytod.formats.text import fold

ASK = FORMATS["ask"](len, 1000)
PERIODS = ("one week", "unchanged", "Ünchanged", "any")
HIRE = Schema(
    "hire",
    (
        Slot("out_day", "day the kit goes out", type="date", ask="When do you need it?"),
        Slot("back_day", "day the kit comes back", type="date"),
        Slot("period", "how long", PERIODS),
        Slot("games", "games to bring kit for", many=True),
    ),
    (*built_in.USER_ACTIONS, Action("none", "user wants no kit"), Action("ask_price", "asks")),
    (
        *map(built_in.request, ("out_day", "back_day")),
        Action("all", "list all"),
        Action("book", "book"),
    ),
    description="Hire sports kit",
    verbatim=True,
)
ASKED = Exchange("Friday", {"out_day": "Friday"}, (), ("request_back_day",), "And back when?")


def tracked(utterance, answer, past=(ASKED,), schema=HIRE):
    """`answer` takes a question. Returns the turn, and the questions by their topics."""
    asked = {}

    def model(questions):
        asked.update({question.topic[:2]: question for question in questions})
        return list(map(answer, questions))

    [[turn]] = answered([ASK.track(Context("c", schema, past), [Exchange(utterance)])], model)
    return turn, asked


def saying(**values):
    """A model that names every slot, gives these values, and hears no action."""
    texts = {"screen": "A B C D", "actions": "none"}
    return lambda one: Answer(texts.get(one.topic[0]) or values.get(one.topic[1], "unchanged"))


def test_the_text_of_a_slots_question():
    _, asked = tracked("same day. Question: why?", saying())
    assert asked["value", "back_day"].blocks == (
        "Known: out day Friday Agent: And back when? User: same day. Question, why? "
        "Question: What is the back day? (day the kit comes back; date; just asked; not out day)",
    )


words = st.text("aZé9 ;=|[]:<{\n", min_size=1, max_size=12).map(str.strip).filter(fold)
days = st.one_of(words, st.sampled_from(["any", "unchanged", DONTCARE]))
states = st.fixed_dictionaries(
    {},
    optional={
        "out_day": days,
        "period": st.sampled_from(PERIODS),
        "games": st.sets(st.sampled_from(["relay", "add up", "tug of war"]), min_size=1)
        .map(sorted)
        .map(", ".join),
    },
)


@given(states, states, st.sets(st.sampled_from(["affirm", "none", "ask_price"])))
def test_the_right_answers_lead_back_to_the_labels(before, after, did):
    changed = [slot for slot in after if after[slot] != before.get(slot)]
    said = " / ".join(after[slot] for slot in changed)
    past = (replace(ASKED, state=before),)
    gold = Context("c", HIRE, (*past, Exchange(said, after, (*map(inform, changed), *did))))
    turn, _ = tracked(said, lambda question: Answer(ASK.right_answer(question, gold)), past)

    def comparable(state):
        return {**state, "games": set(state.get("games", "").split(", "))}

    assert comparable(turn.state) == comparable(after)
    assert set(turn.user_actions) == set(gold.exchanges[-1].user_actions)


@pytest.mark.parametrize(
    ("utterance", "answer", "value"),
    [
        ("on the 3RD of Août", "3rd of Aout", "3RD of Août"),
        ("the 13th", "3th", None),
        ("in 2.5 weeks", "5 weeks", "2.5 weeks"),
        ("it is 4111111111111111", "4111111111111", "4111111111111111"),
        ("soon", "Monday", None),
        ("same day", "= Friday", "Friday"),
        ("can I bring a dog?", "Friday", None),
    ],
)
def test_a_free_value_is_whole_words_that_somebody_said(utterance, answer, value):
    turn, _ = tracked(utterance, saying(back_day=answer))
    assert turn.state.get("back_day") == value


def test_a_value_that_is_taken_over_is_not_informed_and_an_unlisted_one_sets_nothing():
    turn, _ = tracked("same day, two weeks", saying(back_day="= Friday", period="two weeks"))
    assert (turn.state, turn.user_actions) == ({"out_day": "Friday", "back_day": "Friday"}, ())


def test_only_slots_that_may_have_changed_get_a_question():
    def answer(question):
        openings = {"none": 0.6, "D": 0.399, "A": 0.001}
        return (
            Answer("none", openings=openings)
            if question.topic[0] == "screen"
            else saying()(question)
        )

    _, asked = tracked("hm, relay", answer)
    assert [name for kind, name in asked if kind == "value"] == ["back_day", "games"]


def test_an_action_that_fails_its_check_is_dropped():
    def answer(question):
        if question.topic[0] == "check":
            yes = 0.9 if question.topic[1] == "ask_price" else 0.1
            return Answer("", openings={"yes": yes, "no": 1 - yes})
        return (
            Answer("affirm; ask price", (("affirm", 0.6),))
            if question.topic[0] == "actions"
            else saying()(question)
        )

    turn, _ = tracked("yes if it is cheap, is it?", answer)
    assert (turn.user_actions, list(turn.doubted)) == (("ask_price",), ["affirm"])


@pytest.mark.parametrize(
    ("utterance", "answer", "count"),
    [
        ("One week.", None, 0),
        ("just one week please", "one week", 1),
        ("one week, bye", "one week", 6),
    ],
)
def test_a_bare_answer_needs_few_questions(utterance, answer, count):
    schema = replace(HIRE, system_actions=(built_in.request("period"),))
    past = (Exchange("", system_actions=("request_period",), reply="How long?"),)
    turn, asked = tracked(utterance, saying(period=answer), past, schema)
    assert (turn.state, turn.user_actions) == ({"period": "one week"}, ("inform_period",))
    assert len(turn.model_calls) == count == len(asked)


def test_an_answer_that_did_not_end_keeps_the_state_and_is_flagged():
    turn, _ = tracked("Monday", lambda question: None)
    assert (turn.state, turn.read) == (ASKED.state, False)


def test_a_long_list_shows_the_values_that_were_said():
    towns = tuple(f"town {letter}{number}" for letter in "abcd" for number in range(50))
    schema = replace(HIRE, slots=(*HIRE.slots[:2], Slot("town", "where", (*towns, "Zürich"))))
    _, asked = tracked("to zurich", saying(), schema=schema)
    options = asked["value", "town"].blocks[0].partition("Options: ")[2].split("; ")
    assert "Zurich" in options
    assert len(options) == 24


@pytest.mark.parametrize(
    ("recommended", "answer", "selected"),
    [
        (["book"], None, ("book",)),
        (["all", "book"], "all", ("all", "book")),
        (["book", "all"], "(2) all", ("all",)),
        (["book", "all"], "request out day", ("book",)),
    ],
)
def test_selection_is_asked_only_among_several_and_stays_among_them(recommended, answer, selected):
    def model(questions):
        assert answer
        return [Answer(answer)]

    [chosen] = answered([ASK.select(Context("c", HIRE, [ASKED]), recommended, True)], model)
    assert chosen.actions == selected


def test_a_bot_asks_for_one_slot_at_a_time_with_no_question_to_the_model():
    asking = ASK.select(Context("c", HIRE, [ASKED]), ["request_back_day", "request_out_day"], True)
    assert answered([asking], None)[0].actions == ("request_back_day",)


def test_the_picks_of_several_screens_meet_in_a_run_off():
    slots = tuple(Slot(f"thing_{number}", "a thing") for number in range(60))
    schema = replace(HIRE, slots=slots, system_actions=())

    def answer(question):
        is_run_off = question.topic[0] == "screen" and "thing_48" in question.topic[2:]
        return (
            Answer("B E" if is_run_off else "A")
            if question.topic[0] == "screen"
            else Answer("none")
        )

    _, asked = tracked("two things", answer, (), schema)
    assert [name for kind, name in asked if kind == "value"] == ["thing_12", "thing_48"]


def test_under_a_loose_policy_the_model_can_leave_even_a_single_recommendation():
    context = Context("c", replace(HIRE, has_a_loose_policy=True), [ASKED])
    asked = []

    def model(questions):
        asked.extend(questions)
        return [Answer("request out day")]

    [chosen] = answered([ASK.select(context, ["book"], False)], model)
    assert chosen.actions == ("request_out_day",)
    assert asked[0].blocks[0].endswith("book Or else: request out day; request back day; (2) all")


@pytest.mark.parametrize(
    ("first", "sureness", "expected"),
    [
        ("request out day", 0.99, "request_out_day"),
        ("request out day", 0.6, "request_back_day"),
        ("none", 0.6, "request_back_day"),
        ("book", 0.3, "book"),
    ],
)
def test_a_model_that_is_unsure_of_leaving_a_loose_policy_chooses_within_it(
    first, sureness, expected
):
    context = Context("c", replace(HIRE, has_a_loose_policy=True), [ASKED])

    def model(questions):
        [question] = questions
        may_leave = "Or else" in question.blocks[0]
        return [Answer(first, ((first, sureness),)) if may_leave else Answer("request back day")]

    [chosen] = answered([ASK.select(context, ["book", "request_back_day"], False)], model)
    assert chosen.actions == (expected,)


def test_the_unguarded_ablation_lets_an_unsure_model_leave_the_program():
    loose = Dialogue("d", replace(HIRE, has_a_loose_policy=True), lambda turn: (), (), ())
    context = Context("c", Ablation(unguarded=True).applied_to(loose).schema, [ASKED])
    unsure = Answer("request out day", (("request out day", 0.1),))
    [chosen] = answered([ASK.select(context, ["book"], False)], lambda questions: [unsure])
    assert chosen.actions == ("request_out_day",)
