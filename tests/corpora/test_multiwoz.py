import json
from dataclasses import replace

import pytest

from anytod.corpora import CORPORA
from anytod.corpora.multiwoz.program import Policy
from anytod.corpora.multiwoz.schemas import build_schema
from anytod.dialogue import AnswerKey, Exchange, annotation_errors, recommend, template_reply
from tests.samples import edit
from tests.samples.multiwoz import NAMES, SERVICE, add_version_22
from tools.trace_multiwoz import trace

MULTIWOZ = CORPORA["multiwoz"]


def dev(folder):
    (dialogue,) = MULTIWOZ.dialogues(MULTIWOZ.read(folder, "dev"))
    return dialogue


def test_acts_become_actions(multiwoz_folder):
    assert [
        (e.state, e.user_actions, e.system_actions) for e in dev(multiwoz_folder).exchanges
    ] == [
        ({"hotel_area": "north"}, ("inform_hotel_area",), ("offer_hotel_name",)),
        ({"hotel_area": "north"}, ("ask_hotel_phone",), ("tell_hotel_phone",)),
    ]


def test_version_22_is_preferred_and_reads_like_21(multiwoz_folder):
    older = MULTIWOZ.read(multiwoz_folder, "dev")
    add_version_22(multiwoz_folder)
    newer = MULTIWOZ.read(multiwoz_folder, "dev")
    assert (older.extent[-3:], newer.extent[-3:]) == ("2.1", "2.2")
    assert newer.records == older.records
    assert newer.records[0]["turns"][0]["delexicalised"] == "Try the [name] ."


def test_the_program_offers_a_venue_and_answers_questions(multiwoz_folder):
    dialogue = dev(multiwoz_folder)
    assert set(recommend(dialogue.program, dialogue.schema, dialogue.exchanges)) == {
        "offer_hotel_name",
        "suggest_book_hotel",
        "tell_hotel_phone",
    }


@pytest.mark.parametrize(("slot", "books"), [("hotel_book_day", True), ("hotel_area", False)])
def test_a_detail_of_a_booking_books_without_the_wish_being_named(slot, books):
    more = [SERVICE["slots"][-1] | {"name": name} for name in ("hotel-bookday", "hotel-ref")]
    schema = build_schema([SERVICE | {"slots": SERVICE["slots"] + more}])
    said = Exchange("", {slot: "any"}, (f"inform_{slot}",))
    advice = recommend(Policy(schema, ["hotel"]), schema, [said])
    assert ("report_success" in advice) is books


def test_a_booking_is_reported_with_its_reference():
    reference = SERVICE["slots"][-1] | {"name": "hotel-ref"}
    schema = build_schema([SERVICE | {"slots": [*SERVICE["slots"], reference]}])
    assert "X7" in template_reply(schema, ["report_success"], {"hotel_reference": "X7"})


def test_replies_are_filled_from_the_database(multiwoz_folder):
    found = dev(multiwoz_folder).back_end({"hotel_area": "south"})
    assert (found["hotel_name"], found["hotel_phone"]) == ("otter lodge", "222")


@pytest.mark.parametrize(("area", "passed"), [("north", True), ("south", False), ("east", False)])
def test_the_agent_is_judged_on_its_own_state(multiwoz_folder, area, passed):
    dialogue = dev(multiwoz_folder)
    state = {"hotel_area": area}
    own = [replace(e, state=state, results=dialogue.back_end(state)) for e in dialogue.exchanges]
    assert dialogue.judge(own).passed == {"inform": passed, "success": passed}


@pytest.mark.parametrize(
    ("predicted", "gold", "right"),
    [
        ({"hotel_name": "Otter"}, {"hotel_name": "otter lodge"}, True),
        ({"hotel_name": "otter inn"}, {"hotel_name": "otter lodge"}, False),
        ({"hotel_name": "otter lodge"}, {}, False),
        ({}, {"hotel_area": "north"}, False),
        ({}, {"hotel_area": "dontcare"}, True),
        ({"hotel_area": "dontcare"}, {}, True),
    ],
)
def test_the_official_accuracy_takes_part_of_a_value_and_ignores_dontcare(
    multiwoz_folder, predicted, gold, right
):
    dialogue = dev(multiwoz_folder)
    key = AnswerKey.exact(Exchange("", gold), dialogue.schema)
    assert dialogue.judge_state(predicted, key) is right


@pytest.mark.parametrize(
    ("fault", "first_lost"),
    [
        ({"state": {"hotel_area": "south"}}, "state"),
        ({"recommended": [], "selected": []}, "user_actions"),
        ({"selected": []}, "selection"),
    ],
)
def test_the_trace_finds_the_step_that_loses_a_dialogue(
    multiwoz_folder, tmp_path, capsys, fault, first_lost
):
    dialogue, file = dev(multiwoz_folder), tmp_path / "predictions.jsonl"
    lines = [
        {"dialogue": dialogue.id, "state": gold.state}
        | dict.fromkeys(("recommended", "selected"), gold.system_actions)
        | fault
        for gold in dialogue.exchanges
    ]
    file.write_text("\n".join(map(json.dumps, lines)))
    trace([str(file), "--from", str(multiwoz_folder)])
    stages = json.loads(capsys.readouterr().out)
    assert next(name for name, scores in stages.items() if not scores["success"]) == first_lost


def test_annotation_errors_are_counted(multiwoz_folder):
    def damage(dialogues):
        log = dialogues[NAMES["dev"]]["log"]
        log[1]["dialog_act"] = "No Annotation"
        log[3]["metadata"]["hotel"]["semi"] |= {"area": "the moon", "pool": "yes"}
        log.append(log[0])

    edit(multiwoz_folder / "data/MultiWOZ_2.1/data.json", damage)
    assert annotation_errors([dev(multiwoz_folder)]) == {
        "slot outside the schema": 1,
        "system turn without acts": 1,
        "user turn without an answer": 1,
        "value outside the schema": 1,
    }
