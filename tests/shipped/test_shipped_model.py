"""The shipped model, on the example bots' own conversations and on SGD."""

import json

import pytest

from anytod import Bot
from anytod.bots import reports, testing
from anytod.bots.examples import EXAMPLES, example_folder
from anytod.bots.folder import Definition
from anytod.cli.main import main
from anytod.models.loading import load_tracker

# The README's limits count these. One that starts to pass fails here, so that it is taken out.
MISHEARD = {"authenticates by PIN", "falls back on the security questions", "refuses a wrong PIN"}


def conversations():
    for example in EXAMPLES:
        for case in testing.cases_of(Definition.read(example_folder(example))):
            fails = pytest.mark.xfail(case.name in MISHEARD, reason="misheard", strict=True)
            yield pytest.param(example, case, id=f"{example}: {case.name}", marks=fails)


@pytest.fixture(scope="module")
def shipped(hub_model):
    hub_model("model.safetensors")
    return load_tracker(None)


@pytest.mark.parametrize(("example", "case"), list(conversations()))
def test_an_examples_conversation_passes(shipped, example, case):
    [result] = testing.run_with_model(
        Bot(Definition.read(example_folder(example)), shipped), [case]
    )
    assert reports.diff_lines(result) == []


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
