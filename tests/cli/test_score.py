import json

import pytest

from anytod.cli.main import main

NORTH = {"hotel": {"area": "north"}}


@pytest.fixture
def run(multiwoz_folder, tmp_path, capsys):
    def score(predictions):
        (path := tmp_path / "mine.json").write_text(json.dumps(predictions))
        main(["score", "multiwoz", str(path), "--from", str(multiwoz_folder), "--json"])
        output = capsys.readouterr()
        scores = json.loads(output.out or "{}")
        return (scores.get("inform"), scores.get("success")), output.err

    return score


def turns(state, *responses, **more):
    return [{"response": response, "state": state, **more} for response in responses]


@pytest.mark.parametrize(
    ("dialogue", "expected"),
    [
        (turns(NORTH, "Try [hotel_name].", "It is [value_phone]."), (100, 100)),
        (turns(NORTH, "Try [NAME].", "It is in the [price range] class."), (100, 0)),
        (turns({"hotel": {"area": "north", "name": None}}, "[name]", "[phone]"), (100, 100)),
        (turns(NORTH, "[name]", "[phone]", active_domains="hotel"), (100, 100)),
        (turns(NORTH, "There are some.", "It is [phone]."), (0, 0)),
        (turns({"hotel": {"area": "south"}}, "Try [name].", "It is [phone]."), (0, 0)),
        (turns({"hotel": {"area": "dontcare"}}, "Try [name].", "It is [phone]."), (0, 0)),
        (turns({"hotel": {"name": "heron in"}}, "Try [name].", "It is [phone]."), (100, 100)),
        (turns(NORTH, "Try [name].", "It is [phone].", active_domains=[None]), (0, 0)),
    ],
)
def test_inform_and_success(run, dialogue, expected):
    assert run({"sng9003": dialogue}) == (expected, "")


def test_what_the_standard_scorer_would_not_know_is_named(run):
    scores, message = run({"sng9003": turns(NORTH, "[name]", "[inn_phone]")})
    assert scores == (100, 0)
    assert "unknown placeholders: inn_phone" in message
    _, message = run({"sng9003": turns(NORTH, "[name]", "[phone]", active_domains=["Hotel"])})
    assert "match no goal: Hotel" in message
    _, message = run({"sng9003": turns({"hotel": {"area": "North"}}, "[name]", "[phone]")})
    assert "lower-case ones: 'North'" in message


def test_a_file_with_no_dialogue_of_the_split_is_refused(run):
    scores, message = run({"sng1": []})
    assert scores == (None, None)
    assert "mine.json: has no dialogue of the test split" in message


def test_a_missing_dialogue_is_named_and_the_rest_are_scored(corpus_folder, tmp_path, capsys):
    folder, path = corpus_folder("multiwoz"), tmp_path / "few.json"
    published = json.loads((folder / "predictions/ubar.json").read_bytes())
    path.write_text(json.dumps(dict(list(published.items())[:5])))
    assert main(["score", "multiwoz", str(path), "--from", str(folder), "--json"]) == 0
    output = capsys.readouterr()
    assert "dialogues:5/1000" in json.loads(output.out)["signature"]
    assert "lacks 995 of the test dialogues, and the rest are scored" in output.err


def test_one_missing_state_does_not_bring_in_the_gold_ones(run):
    south = turns({"hotel": {"area": "south"}}, "[name]")
    scores, message = run({"sng9003": [*south, {"response": "[name] [phone]"}]})
    assert scores == (0, 0)
    assert "keeps that of the turn before, in sng9003" in message


def test_a_short_dialogue_is_scored_with_a_warning(run):
    scores, message = run({"SNG9003.json": turns(NORTH, "Try [name].")})
    assert scores == (100, 0)
    assert "sng9003 has 1 turns, not 2" in message


def test_without_states_the_gold_ones_are_used(run):
    scores, message = run({"sng9003": [{"response": "[name]"}, {"response": "[phone]"}]})
    assert scores == (100, 100)
    assert "gold states" in message


def test_a_bad_turn_is_placed(run):
    assert "mine.json: at ['sng9003'][0]['response']" in run({"sng9003": [{"state": {}}]})[1]


@pytest.mark.parametrize(
    ("system", "inform", "success"),
    [("soloist", 81.7, 67.1), ("ubar", 83.4, 70.3), ("pptod", 83.1, 72.7)],
)
def test_against_the_standard_scorer(corpus_folder, capsys, system, inform, success):
    folder = corpus_folder("multiwoz")
    path = folder / f"predictions/{system}.json"
    assert main(["score", "multiwoz", str(path), "--from", str(folder), "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert (scores["inform"], scores["success"]) == pytest.approx((inform, success), abs=0.5)
