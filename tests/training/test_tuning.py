"""`anytod train`, with a tiny adapter in the shipped one's place."""

import json
import random
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import safetensors.numpy

from anytod.bots.bot import tracker_for
from anytod.bots.folder import Definition
from anytod.cli.main import main
from anytod.models.loading import tracker_at
from anytod.models.t5 import shipped
from anytod.models.t5.int8 import cache, conversion
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.training.tuning import lessons, run
from anytod.training.tuning.turns import joined, labelled_turns, split
from tests.sample_bot import BOT, write_bot

EXAMPLES = [f"is fee {number} due at all?" for number in range(10)]
TAUGHT = BOT.replace(
    "ask_fine: user asks about late fees", f"ask_fine: {{description: fees, examples: {EXAMPLES}}}"
)
CONVERSATION = """
turns:
  - {user: I would like to renew Emma, state: {title: Emma}, user_actions: [inform_title]}
  - {user: "what is the fee for it?", state: {title: Emma}, user_actions: [ask_fine]}
  - {user: two weeks, state: {title: Emma, period: two weeks}}
  - {user: "is that all then?", selected: [renew]}
  - {user: this one fails, user_actions: [thank], selected: [goodbye]}
"""


@pytest.fixture
def tiny_shipped(tmp_path, monkeypatch):
    stored = Path(__file__).parents[1] / "stored/v1"
    with safetensors.safe_open(stored / "adapter.safetensors", "numpy") as file:
        header = json.loads(file.metadata()["anytod"])
        tensors = {name: file.get_tensor(name) for name in file.keys() if "age_bias" not in name}  # noqa: SIM118
    header["base"] = str(shutil.copytree(stored / "base", tmp_path / "base"))
    header["description"] |= {"format": "ask", "input_length": 256, "target_length": 32}
    header["description"]["network"]["age_bias"] = False
    path = tmp_path / "tiny.safetensors"
    safetensors.numpy.save_file(tensors, path, {"anytod": json.dumps(header)})
    monkeypatch.setattr(shipped, "FOR_BOTS", path)
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(cache, "_convert", lambda model, to: conversion.convert(Adapter(model), to))
    monkeypatch.setattr(run, "_GENERAL_TURNS", 2)
    monkeypatch.setattr(run, "_LEARNING_RATE", 0.03)


def test_a_better_model_is_kept_and_used_and_a_worse_one_is_not(
    tiny_shipped, tmp_path, capsys, monkeypatch
):
    # The tiny model learns, but not enough to hear a turn, so the test sets its mistakes.
    score, mistakes = run._score, iter([2, 1, 1, 2])
    monkeypatch.setattr(
        run, "_score", lambda *given: replace(score(*given), mistakes=next(mistakes))
    )
    folder = write_bot(tmp_path / "bot", TAUGHT)
    assert main(["train", str(folder), "--json", "--steps=30"]) == 0
    printed = capsys.readouterr()
    report, losses = json.loads(printed.out), re.findall(r"loss (\S+)", printed.err)
    assert (report["learnt_turns"], report["held_out_turns"], report["kept"]) == (8, 2, True)
    assert float(losses[-1]) < float(losses[0])
    bot = Definition.read(folder)
    tuned = tracker_at(folder / "tuned.safetensors").signature
    assert tracker_for(bot, None).signature == tuned != tracker_for(bot, "shipped").signature

    kept = (folder / "tuned.safetensors").read_bytes()
    monkeypatch.setattr(run, "_train", lambda *given: shutil.copy(shipped.FOR_BOTS, given[-1]))
    assert main(["train", str(folder)]) == 0
    assert "the bot is unchanged" in capsys.readouterr().out
    assert (folder / "tuned.safetensors").read_bytes() == kept
    assert not list(folder.glob(".*"))


def test_a_model_that_has_forgotten_other_bots_is_no_better():
    before, after = run.Score(5, 0.8, 40), run.Score(1, 0.9, 30)
    assert not run.Outcome(24, 6, 60, 96, before, after).is_better


def test_too_few_examples_are_refused(tmp_path, capsys):
    assert main(["train", str(write_bot(tmp_path))]) == 2
    assert "has 0 messages to learn from" in capsys.readouterr().err


def test_only_what_the_designer_labelled_is_learnt(tmp_path):
    (write_bot(tmp_path, TAUGHT) / "tests").mkdir()
    (tmp_path / "tests/a.yaml").write_text(CONVERSATION)
    bot = Definition.read(tmp_path)
    example, *_, title, fee, _ = turns = labelled_turns(bot)
    assert [turn.message.text for turn in turns[len(EXAMPLES) :]] == [
        "I would like to renew Emma",
        "what is the fee for it?",
        "two weeks",
    ]

    def answers(turn):
        return {question.topic[:2]: answer for question, answer in lessons.own_lessons(bot, [turn])}

    assert answers(title)["value", "title"] == "Emma"
    assert answers(fee)["check", "ask_fine"] == answers(example)["check", "ask_fine"] == "yes"
    assert ("value", "title") not in answers(example)
    learnt, held_out = split(turns + turns)
    assert {t.message.text for t in learnt}.isdisjoint(t.message.text for t in held_out)
    for both in joined(bot, [title, fee], random.Random(0)):
        assert (both.values, both.actions) == ({"title": "Emma"}, {"ask_fine"})
