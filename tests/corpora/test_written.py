import re
from pathlib import Path

import pytest

from anytod.agent import Agent
from anytod.agent.replay import replay
from anytod.corpora import CORPORA, Written
from anytod.corpora.synthetic.library import tasks
from anytod.corpora.written.checks import faults_of
from anytod.corpora.written.files import WrittenBot, packaged_bots
from anytod.dialogue import annotation_errors
from anytod.evaluation.metrics import score
from anytod.formats import FORMATS, TextTracker
from anytod.models.t5.oracle import Oracle


def oracle_scores(dialogues, vocabulary):
    oracle = Oracle(FORMATS["ask"].with_default_limit(vocabulary.count), vocabulary, dialogues)
    return score(dialogues, replay(Agent.around(TextTracker(oracle)), dialogues))


def test_every_label_passes_the_checks():
    assert [fault for bot in packaged_bots().values() for fault in faults_of(bot)] == []


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        ({"user": "13 cones", "set": {"cones": "3"}}, "not a whole span"),
        ({"user": "on sand", "set": {"surface": "sand"}}, "not on the list"),
        ({"user": "no cones", "clear": ["cones"]}, "not in the state"),
        ({"user": "yes", "did": ["affirm"]}, "need a system line"),
    ],
)
def test_a_wrong_label_is_found(turn, fault):
    slots = [{"name": "cones", "about": ""}, {"name": "surface", "about": "", "values": ["grass"]}]
    (found,) = faults_of(WrittenBot(task="", slots=slots, turns=[turn]))
    assert fault in found


def test_the_ask_format_can_express_the_labels(t5_vocabulary):
    dialogues = Written().dialogues(Written().generate("dev"))
    assert annotation_errors(dialogues) == {}
    scores = oracle_scores(dialogues, t5_vocabulary)
    assert min(scores["jga"], scores["user_acc"]) >= 99.5
    assert scores["system_f1"] is None


@pytest.mark.parametrize(("name", "turns"), [("snips", 300), ("clinc", 100), ("nlupp", 304)])
def test_peoples_turns_are_read_and_can_be_expressed(corpus_folder, t5_vocabulary, name, turns):
    corpus = CORPORA[name]
    dialogues = corpus.dialogues(corpus.read(corpus_folder(f"nlu/{name}"), "dev"))
    scores = oracle_scores(dialogues, t5_vocabulary)
    assert scores["turns"] == turns
    assert min(scores["jga"], scores["user_acc"]) >= 98


def test_no_training_bot_is_in_a_held_out_field():
    held_out = [
        *("taxi", "hotel", "restaurant table", "bank account", "library loan", "flight"),
        *(
            path.parent.name.replace("_", " ")
            for path in Path(__file__).parents[2].glob("tools/bots/*/*/bot.yaml")
        ),
    ]
    assert len(held_out) > 30
    trained = [
        *(name.replace("_", " ") for name in tasks()),
        *(bot.task for bot in packaged_bots().values()),
    ]
    pattern = re.compile(rf"\b({'|'.join(held_out)})", re.IGNORECASE)
    assert list(filter(pattern.search, trained)) == []
