"""Does what docs/tutorial.md says, with the shipped model."""

import json
import re

import pytest

from tests.sample_bot import write_bot
from tests.shell_pages import follow, shell

pytestmark = pytest.mark.usefixtures("t5_vocabulary")  # Skips when the hub is out of reach.


def test_the_tutorial(tmp_path):
    outputs = list(follow("tutorial.md", tmp_path))
    assert outputs
    for shown, printed in outputs:
        assert re.findall("^bot>.*", printed, re.MULTILINE) == shown.splitlines()


def test_chat_works_with_the_shipped_model_and_imports_nothing_of_training(tmp_path):
    write_bot(tmp_path)
    said = "I'd like to renew Emma\nwhat's the late fee?\ntwo weeks please\n"
    done = shell(f"anytod chat . --json <<END\n{said}END", tmp_path, PYTHONPROFILEIMPORTTIME="1")
    turns = list(map(json.loads, done.stdout.splitlines()))
    assert [turn["selected"] for turn in turns] == [["request_period"], ["tell_fine"], ["renew"]]
    assert turns[-1]["reply"] == "Emma is now due on 3 May."
    imported = set(re.findall(r"\| +(\S+)$", done.stderr, re.MULTILINE))
    assert "anytod.agent.loop" in imported
    assert not imported & {"anytod.training", "anytod.evaluation", "optax", "orbax", "tensorflow"}
    assert not imported & {"grain", "jinja2", "matplotlib", "sacrebleu", "tensorboardX", "torch"}
