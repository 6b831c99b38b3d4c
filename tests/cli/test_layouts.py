"""The same run on one device, on many, and in two processes."""

import socket

import numpy as np
import pytest

from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from tests.cli.short_runs import NO_SCORES, contents, logged_losses, started, t5x

MODEL_PARALLEL = "--gin.Partitioning.model_parallel=2"
FULLY_SHARDED = "--gin.Partitioning.shard_embedding_axis=True"


@pytest.fixture(scope="module")
def flags(trained):
    return [
        f"--gin.INITIAL_CHECKPOINT_PATH={trained}",
        "--gin.TRAIN_STEPS=6",
        "--gin.BATCH_SIZE=8",
        "--gin.LEARNING_RATE=0.001",
        "--gin.CHECKPOINT_PERIOD=3",
        "--gin.Training.summary_period=1",
        "--gin.Training.eval_dialogues=1",
        "--gin.Evaluation.dialogues=1",
    ]


@pytest.fixture(scope="module")
def alone(flags, tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    assert t5x("train", folder, *flags) == 0
    return folder


def in_two_processes(command, folder, *flags):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    joining = [f"--coordinator_address={address}", "--process_count=2"]
    runs = [started(command, folder, *flags, *joining, f"--process_index={n}") for n in (0, 1)]
    try:
        assert [run.wait(300) for run in runs] == [0, 0]
    finally:
        for run in runs:
            run.kill()


def test_eight_devices(flags, alone, tmp_path):
    layout = MODEL_PARALLEL, FULLY_SHARDED
    assert started("train", tmp_path, *flags, *layout, NO_SCORES, devices=8).wait() == 0
    assert len(logged_losses(alone)) == 6
    assert logged_losses(tmp_path) == pytest.approx(logged_losses(alone), rel=1e-4)
    assert "sharded ('data', 'model')" in (tmp_path / "model-info.txt").read_text()


def test_two_processes_and_a_restore_on_one_device(flags, alone, tmp_path):
    in_two_processes("train", tmp_path, *flags, FULLY_SHARDED, NO_SCORES)
    assert logged_losses(tmp_path) == pytest.approx(logged_losses(alone), rel=1e-4)

    T5Checkpoint.find(tmp_path).delete()
    assert t5x("train", tmp_path, *flags, NO_SCORES) == 0
    found = T5Checkpoint.find(tmp_path).params()
    for name, expected in T5Checkpoint.find(alone).params().items():
        np.testing.assert_allclose(found[name], expected, atol=1e-4)


def test_two_processes_evaluate_a_model_that_neither_holds(flags, alone, tmp_path):
    in_two_processes("eval", alone, *flags, MODEL_PARALLEL, f"--gin.EVAL_OUTPUT_DIR={tmp_path}")
    assert contents(tmp_path / "inference_eval") == contents(alone / "inference_eval")
