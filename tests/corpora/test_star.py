from functools import cache

import pytest

from anytod.corpora import CORPORA, Options
from anytod.dialogue import Exchange, annotation_errors, recommend
from anytod.errors import InputError
from anytod.formats import FORMATS
from tests.samples import edit, write_files
from tests.samples.star import dialogue, picked, query, user

STAR = CORPORA["star"]


def train(folder, **options):
    return STAR.dialogues(STAR.read(folder, "train"), Options(**options))


def with_events(folder, task, events, **options):
    write_files(folder, {"dialogues/9.json": dialogue(9, task, events)})
    return train(folder, **options)[-1]


def test_picked_replies_and_queries_are_scored_and_typed_replies_only_heard(star_folder):
    weather, _ = train(star_folder)
    turns = zip(weather.exchanges, weather.keys, strict=True)
    assert [(one.utterance, one.system_actions, one.reply, key.scored) for one, key in turns] == [
        ("Hi", ("hello",), "...", True),
        ("What will the weather be on Friday?", ("weather_ask_location",), "Where?", True),
        ("Why do you ask?", (), "To look it up.", False),
        ("Oslo, then", ("query",), "", True),
        ("query result: Weather: Snowing", ("weather_inform_forecast",), "Snow.", True),
        ("Thanks", (), "", False),
    ]
    assert not weather.tracked


def test_a_query_is_named_by_its_request_type(star_folder):
    events = [query(RequestType="Check"), query(RequestType="Book"), query(City="Book")]
    actions = [one.system_actions for one in with_events(star_folder, "weather", events).exchanges]
    assert actions == [("query_check",), ("query_book",), ("query",)]


def test_annotation_errors_are_counted(star_folder):
    events = [user(" "), picked("dance"), user("Hi"), picked("")]
    assert annotation_errors([with_events(star_folder, "weather", events)]) == {
        "picked reply without an action": 1,
        "system action outside the schema": 1,
        "turn without text": 1,
    }


def test_an_unknown_task_is_placed(star_folder):
    edit(
        star_folder / "dialogues/1.json",
        lambda content: content["Scenario"]["WizardCapabilities"][0].update(Task="wether"),
    )
    with pytest.raises(InputError, match=r"1\.json: unknown task 'wether'; did you mean 'weather'"):
        train(star_folder)


def test_tmpl_describes_an_action_by_its_template(star_folder):
    plain, tmpl = (train(star_folder, tmpl=on)[0].schema.system_action for on in (False, True))
    assert plain["hello"].description == "greet the user"
    assert tmpl["hello"].description == "Hello, how can I help?"


def advice(folder, task, exchanges, prog):
    one = with_events(folder, task, [], prog=prog)
    return recommend(one.program, one.schema, exchanges)


def test_the_graph_skips_a_question_that_is_answered(star_folder):
    hello = Exchange("Hi", system_actions=("hello",))
    asks = [Exchange("", state, ("user_weather_ask_weather",)) for state in ({}, {"day": "Friday"})]
    first, second = (advice(star_folder, "weather", [hello, ask], False)[0] for ask in asks)
    assert (first, second) == ("weather_ask_day", "weather_ask_location")


def test_the_graph_goes_on_when_an_answer_is_missed(star_folder):
    exchanges = [Exchange("Hi", system_actions=("weather_ask_day",)), Exchange("the day after")]
    assert advice(star_folder, "weather", exchanges, False) == ("weather_ask_location", "query")


def test_a_result_is_read_even_if_the_model_mishears_it(star_folder):
    asked = Exchange("", system_actions=("query",), results={"bank_balance": 12})
    heard = Exchange(
        "query result: BankBalance: 12, BankName: Oak", {}, ("db_bank_inform_cannot_authenticate",)
    )
    assert advice(star_folder, "bank_balance", [asked, heard], False) == ("bank_inform_balance",)


@pytest.mark.parametrize(
    ("did", "first"), [((), "query"), (("user_weather_thanks",), "anything_else")]
)
def test_after_a_result_the_graph_asks_again_unless_the_user_closes(star_folder, did, first):
    past = [Exchange("", system_actions=(one,)) for one in ("query", "weather_inform_forecast")]
    assert advice(star_folder, "weather", [*past, Exchange("", {}, did)], False)[0] == first


@pytest.mark.parametrize("last", ["simple_step_ask_proceed", "detailed_step"])
def test_the_graph_stays_in_a_loop_when_it_hears_something_out_of_place(star_folder, last):
    step = "trip_inform_simple_step_ask_proceed"
    past = [Exchange("", system_actions=(one,)) for one in ("query", step, f"trip_inform_{last}")]
    misheard = Exchange("go on", user_actions=("user_trip_directions_thanks",))
    assert advice(star_folder, "trip_directions", [*past, misheard], False)[0] == step


@pytest.mark.parametrize(
    ("said", "verdict"),
    [("3 KIWIS?", "correct"), ("33 kiwis", "incorrect"), ("three emus", "incorrect")],
)
def test_the_trivia_program_checks_the_answer(star_folder, said, verdict):
    asked = Exchange("", system_actions=("trivia_ask_question",), results={"answer": "Three kiwis"})
    exchanges = [asked, Exchange(said, user_actions=("user_trivia_answer",))]
    expected = (f"trivia_inform_answer_{verdict}_ask_next",)
    assert advice(star_folder, "trivia", exchanges, prog=True) == expected


def test_the_bank_program_keeps_to_the_questions_once_the_pin_is_forgotten(star_folder):
    state = {"full_name": "Ada", "date_of_birth": "1 May"}
    exchanges = [
        Exchange("", {"full_name": "Ada"}, ("user_bank_forgot_pin",), ("bank_ask_dob",)),
        Exchange("", state, ("user_bank_inform_dob",)),
    ]
    assert "bank_ask_account_number" in advice(star_folder, "bank_balance", exchanges, prog=False)
    assert advice(star_folder, "bank_balance", exchanges, prog=True) == (
        "bank_ask_mothers_maiden_name",
    )


def test_the_trip_program_counts_its_steps(star_folder):
    step, last = "trip_inform_simple_step_ask_proceed", "trip_inform_last_step_and_done"
    going_on = Exchange("ok", user_actions=("user_trip_directions_ok",))
    past = [Exchange("", system_actions=("query",), results={"driving_instructions": [*"abc"]})]
    found = []
    for given in (step, step, last):
        past.append(Exchange("", system_actions=(given,)))
        found.append(advice(star_folder, "trip_directions", [*past, going_on], prog=True)[0])
    assert found == [step, last, "trip_instructions_done"]


def test_starv2s_marks_for_forgotten_values_and_bad_labels(star_folder):
    write_files(star_folder, {"tasks/weather/weather.json": {"useract_descs": {}}})
    state = {"City": "forgot", "Day": "friday", "Weather": None}
    events = [
        user("Friday") | {"PredictedBeliefState": state, "ActionLabel": None},
        picked(["weather_ask_location"]),
        user("Hm") | {"ActionLabel": ["user_bad_label"]},
    ]
    found = with_events(star_folder, "weather", events)
    assert found.exchanges[0].state == {"day": "friday"}
    assert annotation_errors([found]) == {
        "user label marked as bad": 1,
        "user turn without a state": 1,
    }
    trained = [question.key[1:] for question, _ in FORMATS["stream"](len, 9999).gold(found)]
    assert trained == [(0, "tracking"), (0, "selection")]


def test_the_official_starv2_layout(corpus_folder):
    (real,) = train(corpus_folder("starv2_sample"))
    assert real.tracked
    assert real.exchanges[2].state == {"renter_name": "ben", "name": "north hill apartments"}
    assert real.exchanges[2].user_actions == ("user_apartment_inform_name",)
    assert annotation_errors([real]) == {"user label marked as bad": 4}


@pytest.fixture(scope="module")
def read_real(corpus_folder):
    folder = corpus_folder("star")
    return cache(lambda split: STAR.read(folder, split))


def test_the_published_counts(read_real):
    splits = [STAR.dialogues(read_real(name)) for name in STAR.splits]
    assert list(map(len, splits)) == [3362, 374, 935]
    assert (
        sum(key.scored for split in splits for one in split for key in one.keys) == 36_198 - 380
    )  # Less the `custom` ones.
    happy = [STAR.subset("happy").split(name, read_real).records for name in STAR.splits]
    assert sum(map(len, happy)) == 1537


def test_no_fold_trains_on_what_it_holds_out(read_real):
    dialogues = {one.id: one for name in STAR.splits for one in STAR.dialogues(read_real(name))}

    def own_descriptions(schema):
        """Of the actions that are named after the schema's domain."""
        actions = schema.user_actions + schema.system_actions
        return {(a.name, a.description) for a in actions if schema.name.split("_")[0] in a.name}

    tested = {}
    for name in (name for name in STAR.subsets if name.startswith(("fold", "domain_"))):
        *trained, test = (
            [dialogues[record["id"]] for record in STAR.subset(name).split(s, read_real).records]
            for s in STAR.splits
        )
        trained = [one for split in trained for one in split]
        assert sorted(one.id for one in trained + test) == sorted(dialogues)
        seen, unseen = ({one.schema for one in part} for part in (trained, test))
        tested[name] = {schema.name.split("_")[0] for schema in unseen}
        assert not tested[name] & {schema.name.split("_")[0] for schema in seen}
        shown = {(a.name, a.description) for s in seen for a in s.user_actions + s.system_actions}
        held_out = set().union(*map(own_descriptions, unseen))
        assert held_out
        assert not held_out & shown
    singles = [domain for name in tested if name.startswith("domain_") for domain in tested[name]]
    grouped = [domain for name in tested if name.startswith("fold") for domain in tested[name]]
    assert sorted(singles) == sorted(grouped) == sorted(set(singles))
    assert len(singles) == 13


def test_a_held_out_task_leaves_its_sibling_in_training(read_real):
    fold = STAR.subset("task_hotel_book")
    trained, tested = (
        {record["task"] for record in fold.split(name, read_real).records}
        for name in ("train", "test")
    )
    assert tested == {"hotel_book"}
    assert {"hotel_book", "hotel_search"} & trained == {"hotel_search"}
