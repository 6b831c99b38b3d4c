"""The shipped model, on the examples' conversations, on the cases in tests/cases and on SGD."""

import json

import pytest

from anytod import Bot
from anytod.bots import reports, testing
from anytod.bots.examples import EXAMPLES, example_folder
from anytod.bots.folder import Definition
from anytod.cli.main import main
from anytod.models.loading import load_tracker
from tools.score_cases import (
    FIRST_CASES,
    cases_in,
    conversation_after,
    mishearings,
    replies_that_act,
)


def conversations():
    for bot in map(Definition.read, map(example_folder, EXAMPLES)):
        for case in testing.cases_of(bot):
            yield pytest.param(bot, case, id=f"{bot.spec.name}: {case.name}")


@pytest.fixture(scope="module")
def shipped(hub_model):
    hub_model("model.safetensors")
    return load_tracker(None)


@pytest.mark.parametrize(("bot", "case"), list(conversations()))
def test_an_examples_conversation_passes(shipped, bot, case):
    [result] = testing.run_with_model(Bot(bot, shipped), [case])
    assert reports.diff_lines(result) == []


@pytest.mark.parametrize(
    "case", cases_in(FIRST_CASES, "mishearings"), ids=lambda case: case["turns"][-1]
)
def test_a_message_is_heard_as_it_was_meant(shipped, case):
    assert mishearings(case, conversation_after(FIRST_CASES, case, shipped).turns[-1]) == []


def test_a_confirmation_acts_on_every_yes_and_on_nothing_else(shipped):
    [case] = cases_in(FIRST_CASES, "confirmations")
    conversation = conversation_after(FIRST_CASES, case, shipped)
    assert list(replies_that_act(conversation, case["not_yes"] + case["yes"])) == case["yes"]


def test_the_shipped_model_is_the_default_and_handles_services_it_never_saw(
    corpus_folder, hub_model, capsys
):
    hub_model("model.safetensors")
    assert main(["evaluate", "sgd", f"--from={corpus_folder('sgd')}", "--limit=2", "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert "+lora" in scores["signature"]
    assert scores["unseen"]["turns"] >= 5
    assert scores["unseen"]["unreadable_turns"] == 0
    assert scores["unseen"]["user_f1"] > 50
