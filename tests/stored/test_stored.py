"""What a release stored opens in every later one. Add a folder for a new version; edit none."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

import numpy as np
import pytest

from anytod.catalogue import known_tasks
from anytod.cli.main import main as anytod
from anytod.cli.t5x import main
from anytod.data.ablations import Ablation
from anytod.data.source import Source
from anytod.formats import TextTracker, format_named
from anytod.models.sam.checkpoints import SamCheckpoint
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from anytod.server.answering import Request
from anytod.server.service import Service, Settings
from tests.sample_bot import Literal
from tests.samples import edit


@pytest.fixture
def v1(tmp_path):
    return shutil.copytree(Path(__file__).parent / "v1", tmp_path / "v1")


def test_a_checkpoint_gives_its_weights(v1):
    np.testing.assert_equal(
        T5Checkpoint.find(v1 / "run").params(), dict(np.load(v1 / "params.npz"))
    )


def test_a_checkpoint_of_sam_gives_its_weights_and_is_scored(v1, star_folder):
    stored = SamCheckpoint.find(v1 / "sam")
    np.testing.assert_equal(stored.params(), dict(np.load(v1 / "sam_params.npz")))
    assert "ask_name" in stored.vocabulary().actions
    assert anytod(["evaluate", "star", "--from", str(star_folder), "--model", str(v1 / "sam")]) == 0


def test_an_adapter_gives_its_weights(v1, monkeypatch):
    monkeypatch.chdir(v1)
    found, expected = Adapter(v1 / "adapter.safetensors").params(), np.load(v1 / "params.npz")
    assert set(found) == set(expected)
    for name, array in found.items():
        np.testing.assert_allclose(array, expected[name], rtol=1e-3, atol=1e-7)


def test_a_run_resumes_from_its_own_configuration(v1, monkeypatch, capsys):
    pytest.importorskip("tensorflow_datasets")
    monkeypatch.chdir(v1)
    flags = ["--gin_file=run/config.gin", "--gin.TRAIN_STEPS=3", "--tfds_data_dir=data"]
    flags.append("--gin.Training.eval_split=None")
    assert main(["train", *flags]) == 0
    assert "Resuming from run/checkpoint_2" in capsys.readouterr().err
    assert T5Checkpoint.find(v1 / "run").step() == 3


def test_a_checkpoint_in_paper_keeps_its_joined_layout(v1):
    """The stored run is in `stream`, and its metadata would differ only in this name."""
    edit(v1 / "run/checkpoint_2/anytod.json", lambda fields: fields.update(format="paper"))
    metadata = T5Checkpoint.find(v1 / "run").metadata()
    assert not format_named(metadata.format, metadata.ablations).has_letters


@pytest.mark.parametrize(
    ("corpus", "opening", "turns"),
    [
        ("sgd", "I want a kayak.", [3, 4]),
        ("star", "Hi", [6, 3]),
        ("abcd", "Hi", [4, 1]),
        ("multiwoz", "A hotel in the north please", [2]),
    ],
)
def test_a_prepared_corpus_gives_its_dialogues(v1, corpus, opening, turns):
    pytest.importorskip("tensorflow_datasets")
    task = known_tasks()[f"{corpus}_stream"]
    split = Source(v1 / "data").split(task, "dev")
    dialogues = list(map(task.converter(split, Ablation()), split.records))
    assert [len(one.exchanges) for one in dialogues] == turns
    assert dialogues[0].exchanges[0].utterance == opening


def test_a_bot_passes_its_saved_test(v1):
    assert anytod(["test", str(v1 / "bot"), "--no-model"]) == 0


def test_a_conversation_store_migrates_whole_and_goes_on(v1):
    path, rows = v1 / "conversations.db", "SELECT id, sender, time, turn FROM turns"
    before = sqlite3.connect(path).execute(rows).fetchall()
    settings = Settings(str(path), idle_seconds=0)
    with contextlib.closing(Service(v1 / "bot", lambda _: TextTracker(Literal()), settings)) as bot:
        assert sqlite3.connect(path).execute(rows).fetchall() == before
        assert path.stat().st_mode & 0o777 == 0o600
        with bot.store.conversation("reader") as conversation:
            said = [turn.utterance for turn in conversation.past]
            assert said == ["title Zoë", "off topic", "period one week"]
            assert conversation.summary.results == {"renew": {"due": "3 May"}}
        reply = bot.submit(Request("reader", "period two weeks")).result().reply
        assert reply.text == "Zoë is now due on 3 May."
        assert len(bot.store.entries("reader")) == 6


@pytest.mark.parametrize("example", ["bank", "flights", "library", "trivia"])
def test_the_released_examples_pass_unchanged(example):
    folder = Path(__file__).with_name("examples_0.1.0") / example
    assert anytod(["test", str(folder), "--no-model"]) == 0
