"""Short runs of the smoke model, through the commands."""

import json

import numpy as np
import pytest

from anytod.cli import main as anytod
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from tests.cli.short_runs import LAST, NO_SCORES, contents, logged_losses, t5x


def test_training_learns_and_leaves_its_records(trained):
    first, *_, last = logged_losses(trained)
    assert last < first / 3
    assert json.loads((trained / f"{LAST}-scores.json").read_text())["system_f1"] > 30
    assert "TRAIN_STEPS = 120" in (trained / "config.gin").read_text()
    assert "decoder/logits_dense/kernel" in (trained / "model-info.txt").read_text()
    assert [one.step() for one in T5Checkpoint.all_in(trained)] == [50, 100, 120]
    (events,) = (trained / "tensorboard").glob("events.out.tfevents.*")
    assert b"train/loss" in events.read_bytes()
    assert b"simulated_stream-dev/jga" in events.read_bytes()


def test_eval_and_infer_agree_with_the_evaluation_in_training(trained, tmp_path):
    assert t5x("eval", trained, f"--gin.EVAL_OUTPUT_DIR={tmp_path}") == 0
    assert t5x("infer", trained, f"--gin.INFER_OUTPUT_DIR={tmp_path}") == 0
    scores = f"{LAST}-scores.json"
    assert (tmp_path / scores).read_text() == (trained / scores).read_text()
    (predictions,) = tmp_path.glob("*.jsonl")
    assert predictions.read_text() == (trained / f"{LAST}-predictions.jsonl").read_text()


def test_other_results_are_not_overwritten(trained, copy, tmp_path, capsys):
    assert t5x("eval", copy, f"--gin.EVAL_OUTPUT_DIR={copy}", "--gin.Decoding.beams=2") == 2
    assert "choose another EVAL_OUTPUT_DIR" in capsys.readouterr().err
    assert t5x("infer", copy, f"--gin.INFER_OUTPUT_DIR={copy}/inference_eval") == 2
    assert "choose another INFER_OUTPUT_DIR" in capsys.readouterr().err
    assert contents(copy) == contents(trained)


def test_a_model_dir_can_be_scored_on_a_corpus(trained, sgd_folder, capsys):
    command = ["evaluate", "sgd", "--from", str(sgd_folder), "--model", str(trained), "--json"]
    assert anytod.main(command) == 0
    scores = json.loads(capsys.readouterr().out)
    # The smoke model's input is too short for these dialogues.
    assert (scores["turns"], scores["truncated_turns"] > 0) == (7, True)
    assert anytod.main([*command, "--format", "paper"]) == 2
    assert "trained on the stream format, not paper" in capsys.readouterr().err


def test_a_warm_start_takes_the_weights_and_restarts_the_count(trained, tmp_path):
    flags = [f"--gin.INITIAL_CHECKPOINT_PATH={trained}", "--gin.T5Config.lora_rank=2"]
    assert t5x("train", tmp_path, *flags, "--gin.TRAIN_STEPS=0", NO_SCORES) == 0
    started, source = T5Checkpoint.find(tmp_path), T5Checkpoint.find(trained)
    params = started.params()
    np.testing.assert_equal({name: params[name] for name in source.params()}, source.params())
    assert (started.step(), started.vocabulary().model) == (0, source.vocabulary().model)


def test_another_experiment_is_not_overwritten(trained, copy, capsys):
    assert t5x("train", copy, "--gin.LEARNING_RATE=0.1") == 2
    assert "Optimizer.learning_rate is 0.005 there and 0.1 here" in capsys.readouterr().err
    assert contents(copy) == contents(trained)


def test_a_foreign_run_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "config.gin").write_text("theirs")
    assert t5x("train", tmp_path) == 2
    assert "choose another MODEL_DIR" in capsys.readouterr().err
    assert list(contents(tmp_path).values()) == [b"theirs"]


def test_weights_of_the_wrong_shape_are_named(trained, tmp_path, capsys):
    flags = [f"--gin.INITIAL_CHECKPOINT_PATH={trained}", "--gin.T5Config.mlp_dim=32"]
    assert t5x("train", tmp_path, *flags) == 2
    assert "has shape (64, 128) where the network needs (64, 32)" in capsys.readouterr().err
    assert not contents(tmp_path)


@pytest.mark.parametrize("command", ["train", "eval"])
def test_a_damaged_checkpoint_is_named(copy, tmp_path, capsys, command):
    for path in (copy / "checkpoint_120/state").rglob("d/*"):
        path.write_bytes(path.read_bytes()[:100])
    assert t5x(command, copy, f"--gin.EVAL_OUTPUT_DIR={tmp_path}") == 2
    assert "damaged or incomplete checkpoint" in capsys.readouterr().err


def test_a_checkpoint_from_a_later_release_is_refused(copy, tmp_path, capsys):
    (copy / "checkpoint_120/anytod.json").write_text('{"version": 99, "step": 120}')
    assert t5x("eval", copy, f"--gin.EVAL_OUTPUT_DIR={tmp_path}") == 2
    assert "version 99 needs a newer anytod" in capsys.readouterr().err


def test_unprepared_data_says_what_to_run(tmp_path, capsys):
    flags = ["--gin.MIXTURE_OR_TASK_NAME=sgd_stream", f"--tfds_data_dir={tmp_path}"]
    assert t5x("train", tmp_path / "run", *flags) == 2
    assert "anytod data prepare sgd --from DIR" in capsys.readouterr().err
