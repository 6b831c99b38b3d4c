"""Runs that are stopped, killed or starved of disk."""

import resource
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest

from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from anytod.training.model_dir import prune
from tests.cli.short_runs import LAST, NO_SCORES, contents, started, t5x


@pytest.fixture
def at_step_50(copy):
    for step in (100, 120):
        shutil.rmtree(copy / f"checkpoint_{step}")
    for path in copy.glob(f"{LAST}-*"):
        path.unlink()
    return copy


def steps_in(folder):
    return [one.step() for one in T5Checkpoint.all_in(folder)]


def test_stopped_then_killed_in_a_save_it_ends_as_if_left_alone(trained, at_step_50):
    folder = at_step_50
    with started("train", folder, stderr=subprocess.PIPE, text=True) as run:
        next(line for line in run.stderr if line.startswith("step 60/"))
        run.terminate()
        assert "Stopped by SIGTERM" in run.stderr.read()
    assert run.returncode == 143
    assert 60 <= steps_in(folder)[-1] < 120

    with started("train", folder) as run:
        while run.poll() is None and not any(folder.glob(".checkpoint_*.partial/state*")):
            time.sleep(0.001)
        run.kill()
    assert any(folder.glob(".checkpoint_*.partial"))

    assert t5x("train", folder) == 0
    np.testing.assert_equal(T5Checkpoint.find(folder).params(), T5Checkpoint.find(trained).params())
    assert contents(folder / "inference_eval") == contents(trained / "inference_eval")
    assert not any(folder.glob(".*"))


def test_an_evaluation_that_a_kill_cut_off_is_made_up(at_step_50):
    flags = ["--gin.EVAL_PERIOD=50", "--gin.TRAIN_STEPS=51", "--gin.Training.eval_dialogues=1"]
    assert t5x("train", at_step_50, *flags) == 0
    assert any(at_step_50.glob("inference_eval/*-50-scores.json"))


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_save_that_finds_no_room_spares_the_last_checkpoint(at_step_50):
    before = contents(at_step_50 / "checkpoint_50")
    keep_one = "--gin.Training.keep_checkpoints=1"
    with started("train", at_step_50, keep_one, stderr=subprocess.PIPE, text=True) as run:
        next(line for line in run.stderr if line.startswith("step 60/"))
        resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (20_000, 20_000))
        said = run.stderr.read()
    assert (run.returncode, "Traceback" in said) == (2, False)
    assert "cannot save" in said
    assert steps_in(at_step_50) == [50]
    assert contents(at_step_50 / "checkpoint_50") == before


def test_a_half_written_checkpoint_is_passed_over(trained, copy, capsys):
    (copy / "checkpoint_120/anytod.json").unlink()
    assert t5x("train", copy, NO_SCORES) == 0
    assert "checkpoint_120 is half-written, so checkpoint_100 is used" in capsys.readouterr().err
    np.testing.assert_equal(T5Checkpoint.find(copy).params(), T5Checkpoint.find(trained).params())


def test_weights_that_are_not_finite_are_never_saved(tmp_path, capsys):
    flags = ["--gin.CHECKPOINT_PERIOD=1", "--gin.Training.keep_checkpoints=1"]
    flags += ["--gin.LEARNING_RATE=1e30"]
    assert t5x("train", tmp_path, *flags) == 2
    assert "the loss is nan" in capsys.readouterr().err
    assert all(np.isfinite(one).all() for one in T5Checkpoint.find(tmp_path).params().values())


def test_the_best_checkpoint_stays_beside_the_newest(copy):
    prune(copy, 1, {0: 9.0, 50: 7.0, 100: 3.0, 120: 5.0})
    assert steps_in(copy) == [50, 120]


def test_the_best_checkpoint_is_found_from_the_scores(copy):
    (copy / "inference_eval/simulated_stream-dev-100-scores.json").write_text('{"jga": 100}')
    flags = ["--gin.Training.keep_checkpoints=1", "--gin.Training.keep_best='jga'"]
    assert t5x("train", copy, *flags) == 0
    assert steps_in(copy) == [100, 120]
