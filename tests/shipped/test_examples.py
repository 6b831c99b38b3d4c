"""The example bots' own conversations, with the shipped model."""

import pytest

from anytod import Bot
from anytod.bots import reports, testing
from anytod.bots.examples import EXAMPLES, example_folder
from anytod.bots.folder import Definition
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
