import json

import pytest

from anytod.corpora import CORPORA, Options
from anytod.dialogue import recommend, template_reply
from anytod.errors import InputError

SGD = CORPORA["sgd"]


def dev(folder, variant=None):
    return SGD.dialogues(SGD.read(folder, "dev"), Options(variant))


def test_a_single_service_dialogue(sgd_folder):
    dialogue = dev(sgd_folder)[0]
    state = {"lake": "Léman", "seats": "dontcare"}
    assert [(e.state, e.user_actions, e.system_actions) for e in dialogue.exchanges] == [
        ({}, ("rent_kayak",), ("request_lake",)),
        (state, ("inform_seats", "inform_lake"), ("confirm_lake",)),
        (state, ("affirm", "ask_price"), ("tell_price", "report_success")),
    ]
    assert dialogue.keys[2].values["lake"] == ("Lake Geneva", "Léman")
    assert dialogue.group == "single_service"


def test_services_keep_their_own_slots_and_are_scored_apart(sgd_folder):
    dialogue = dev(sgd_folder)[1]
    assert dialogue.exchanges[-1].state == {
        "kayaks_lake": "Léman",
        "kayaks_seats": "dontcare",
        "tides_lake": "Léman",
    }
    assert dialogue.keys[-1].slots == {"tides_lake", "tides_level"}
    assert [key.seen for key in dialogue.keys] == [True, True, True, False]


def test_the_schema_says_nothing_about_the_dialogues(sgd_folder):
    schema = dev(sgd_folder)[1].schema
    never_used = {"request_kayaks_seats", "tell_tides_level", "suggest_kayaks_rent_kayak"}
    assert never_used <= set(schema.system_action)
    # The file lists the services in another order.
    assert schema.name == "Kayaks_1+Tides_1"


def test_a_variant_is_matched_by_position(sgd_folder):
    dialogue = dev(sgd_folder, "v1")[0]
    assert dialogue.schema.slots[0].description == "Where to go"
    assert dialogue.exchanges[0].user_actions == ("hire_boat",)
    assert dialogue.exchanges[1].state["water_name"] == "Léman"
    assert recommend(dialogue.program, dialogue.schema, dialogue.exchanges[:1]) == (
        "request_water_name",
    )


def test_the_program_asks_then_confirms(sgd_folder):
    dialogue = dev(sgd_folder)[0]
    advice = [recommend(dialogue.program, dialogue.schema, dialogue.exchanges[:n]) for n in (1, 2)]
    assert advice == [("request_lake",), ("confirm_lake", "confirm_seats")]


def test_real_services_use_the_published_templates(corpus_folder):
    dialogues = SGD.dialogues(SGD.read(corpus_folder("sgd"), "dev", []).sample(300))
    schema = next(one.schema for one in dialogues if one.schema.name == "Restaurants_2")
    fields = {
        "has_seating_outdoors": "False",
        "time": "6 pm",
        "called_intent": "reserve_restaurant",
    }
    actions = ["tell_has_seating_outdoors", "confirm_time", "report_success"]
    assert template_reply(schema, actions, fields) == (
        "They do not have outdoor seating. The reservation is at 6 pm. "
        "Your reservation is successful."
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_by_windows_read_the_same(sgd_folder, encoding):
    before = SGD.read(sgd_folder, "dev")
    for path in sgd_folder.rglob("*.json"):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert SGD.read(sgd_folder, "dev") == before


def test_a_missing_file_is_named(sgd_folder):
    (sgd_folder / "dev/schema.json").unlink()
    with pytest.raises(InputError, match=r"dev/schema\.json: No such file"):
        dev(sgd_folder)


def test_a_file_in_another_encoding_is_named(sgd_folder):
    (sgd_folder / "dev/dialogues_001.json").write_bytes('["café"]'.encode("cp1252"))
    with pytest.raises(InputError, match=r"dialogues_001\.json: save it as UTF-8"):
        dev(sgd_folder)


def test_a_truncated_file_is_named(sgd_folder):
    path = sgd_folder / "dev/dialogues_001.json"
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(InputError, match=r"dialogues_001\.json: truncated or not JSON.*line \d+"):
        dev(sgd_folder)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            lambda d: d["turns"][1].pop("utterance"),
            r"\[0\]\['turns'\]\[1\]\['utterance'\]: the key is missing",
        ),
        (lambda d: d["turns"][0].update(utterance="a" * 10_001), "at most 10000 characters"),
        (lambda d: d["turns"].pop(0), "dialogue 1_0: turns must alternate"),
        (
            lambda d: d["turns"][0]["frames"][0].pop("state"),
            r"turn 0 \(entries 0 and 1 of its turns\): .* has no state",
        ),
        (
            lambda d: d["turns"][1]["frames"][0]["actions"][0].update(act="REQEST"),
            "unknown system act 'REQEST'; did you mean 'REQUEST'",
        ),
        (
            lambda d: d["turns"][0]["frames"][0]["actions"][0].update(act="INFROM"),
            "unknown user act 'INFROM'; did you mean 'INFORM'",
        ),
        (lambda d: d.update(services=["Kayak_1"]), "did you mean 'Kayaks_1'"),
        (lambda d: d.update(dialogue_id="1_1"), "the id 1_1 is used twice"),
    ],
)
def test_a_bad_dialogue_is_placed(sgd_folder, damage, message):
    path = sgd_folder / "dev/dialogues_001.json"
    dialogues = json.loads(path.read_bytes())
    damage(dialogues[0])
    path.write_text(json.dumps(dialogues))
    with pytest.raises(InputError, match=rf"dialogues_001\.json.*{message}"):
        dev(sgd_folder)
