"""Does what docs/tutorial.md says, with the shipped model."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sample_bot import write_bot

TUTORIAL = Path(__file__).parents[1] / "docs/tutorial.md"
BLOCK = re.compile(r"(?:`(\S+)`\n\n)?```(\w+)\n(.*?)```", re.DOTALL)

pytestmark = pytest.mark.usefixtures("t5_vocabulary")  # Skips when the hub is out of reach.


def shell(script, folder, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, **variables}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_the_tutorial(tmp_path):
    printed, checked = "", []
    for file, language, text in BLOCK.findall(TUTORIAL.read_text("utf-8")):
        if file:
            (tmp_path / file).write_text(text, "utf-8")
        elif language == "sh":
            printed = shell(text, tmp_path).stdout
        else:
            checked = [line for line in printed.splitlines() if line.startswith("bot>")]
            assert checked == text.splitlines()
    assert checked


def test_chat_works_with_the_shipped_model_and_imports_no_tensorflow(tmp_path):
    write_bot(tmp_path)
    said = "I'd like to renew Emma\nwhat's the late fee?\ntwo weeks please\n"
    done = shell(f"anytod chat . --json <<END\n{said}END", tmp_path, PYTHONPROFILEIMPORTTIME="1")
    turns = list(map(json.loads, done.stdout.splitlines()))
    assert [turn["selected"] for turn in turns] == [["request_period"], ["tell_fine"], ["renew"]]
    assert turns[-1]["reply"] == "Emma is now due on 3 May."
    assert re.search(r"\| +jax$", done.stderr, re.MULTILINE)
    assert not re.search(r"\| +tensorflow$", done.stderr, re.MULTILINE)
