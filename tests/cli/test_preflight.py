import pytest

from tests.cli.short_runs import contents, t5x


def test_a_good_run_passes_and_nothing_is_written(trained, tmp_path, capsys):
    flags = ["--preflight", f"--gin.INITIAL_CHECKPOINT_PATH={trained}", "--topology=v4-8"]
    flags.append("--gin.BATCH_SIZE=4")
    assert t5x("train", tmp_path / "run", *flags) == 0
    assert t5x("eval", trained, "--preflight", f"--gin.EVAL_OUTPUT_DIR={tmp_path}/scores") == 0
    assert capsys.readouterr().out.count("Ready to start") == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--gin.MIXTURE_OR_TASK_NAME=sgd_stream"], "sgd is not prepared"),
        (["--gin.INITIAL_CHECKPOINT_PATH=./nowhere"], "nowhere: no such folder"),
        (["--gin.INITIAL_CHECKPOINT_PATH={trained}", "--gin.T5Config.mlp_dim=8"], "has shape"),
        (["--multiprocess"], "which a pod's hosts do not share"),
        (["--topology=v3-8"], "BATCH_SIZE=2 must be a multiple of 8"),
        (["--gin.Partitioning.model_parallel=3"], "must divide num_heads"),
        (["--gin.MODEL_DIR={trained}/config.gin/run"], "no folder that you can write to"),
        (["--gin.MODEL_DIR={trained}", "--gin.RANDOM_SEED=1"], "holds another experiment"),
        (["--gin.MODEL_DIR={trained}", "--gin.TRAIN_STEPS=9"], "already at step 120"),
        (["--gin.Training.keep_best='jgaa'"], "did you mean 'jga'?"),
    ],
)
def test_what_would_stop_a_run_is_found(flags, message, trained, tmp_path, capsys):
    flags = [flag.replace("{trained}", str(trained)) for flag in flags]
    assert t5x("train", tmp_path, "--preflight", f"--tfds_data_dir={tmp_path}", *flags) == 2
    assert message in capsys.readouterr().err
    assert not contents(tmp_path)
