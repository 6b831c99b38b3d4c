import json
from dataclasses import replace

import pytest

from anytod.corpora import CORPORA
from anytod.corpora.star.labelling import label
from anytod.errors import InputError
from tests.samples import write_files
from tests.samples.star import dialogue, picked, user

STAR = CORPORA["star"]


def labelled(folder, tracker=None):
    label(folder, folder.with_name("labelled"), tracker, None)
    return STAR.read(folder.with_name("labelled"), "train")


def test_a_constraint_goes_back_to_the_turn_that_said_it(star_folder):
    weather = STAR.dialogues(labelled(star_folder))[0]
    day, both = {"day": "Friday"}, {"day": "Friday", "city": "Oslo"}
    assert [one.state for one in weather.exchanges] == [{}, day, day, both, both, both]
    assert [set(one.user_actions) for one in weather.exchanges[:5]] == [
        {"user_hello"},
        {"user_weather_ask_weather", "user_weather_inform_day"},
        set(),
        {"user_weather_inform_city"},
        {"db_inform_forecast"},
    ]


def test_labels_are_only_added_and_are_marked(star_folder):
    assert "model-labelled" in labelled(star_folder).extent
    before, after = (
        json.loads((star_folder.with_name(name) / "dialogues/1.json").read_bytes())
        for name in ("star", "labelled")
    )
    assert after["LabelSource"] == "model-labelled"
    for old, new in zip(before["Events"], after["Events"], strict=True):
        assert new == old if old["Agent"] == "Wizard" else new | old == new


@pytest.mark.parametrize(("guess", "state"), [("Bergen", {"city": "Bergen"}), ("Paris", {})])
def test_a_model_fills_in_what_no_query_holds_if_the_user_said_it(star_folder, guess, state):
    events = [user("Is it wet in Bergen?"), picked("weather_ask_day")]
    write_files(star_folder, {"dialogues/9.json": dialogue(9, "weather", events)})

    def tracker(dialogues):
        return [
            [replace(e, state={"city": guess} if one.id == "9" else {}) for e in one.exchanges]
            for one in dialogues
        ]

    assert STAR.dialogues(labelled(star_folder, tracker))[-1].exchanges[0].state == state


def test_nothing_is_replaced(star_folder, tmp_path):
    labelled(star_folder)
    with pytest.raises(InputError, match="already exists"):
        labelled(star_folder)
    with pytest.raises(InputError, match="already has states"):
        label(tmp_path / "labelled", tmp_path / "again", None, None)
