import pytest

from anytod.catalogue import mixture_named
from anytod.cli import gin_config
from anytod.cli.t5x import main

SHIPPED = sorted(path.name for path in gin_config.shipped_folder().glob("*.gin"))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_file_loads_by_bare_name_and_its_saved_text_means_the_same(
    name, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    experiment, text = gin_config.load([name], [], [])
    assert mixture_named(experiment.training.task, experiment.ablation)
    (tmp_path / "config.gin").write_text(text)
    assert gin_config.load(["config.gin"], [], [])[0] == experiment


def test_later_files_and_bindings_win(tmp_path):
    text = "# café\ninclude 'anytod_small.gin'\nTRAIN_STEPS = 7\nBATCH_SIZE = 3\n"
    (tmp_path / "mine.gin").write_text(text, "utf-8-sig", newline="\r\n")
    experiment, _ = gin_config.load(["mine.gin"], ["BATCH_SIZE = 5"], [tmp_path])
    assert (experiment.training.steps, experiment.optimizer.decay_steps) == (7, 7)
    assert experiment.training.batch_size == 5


def test_a_macro_wins_over_an_earlier_binding_of_its_setting():
    experiment, _ = gin_config.load([], ["Training.steps = 7", "TRAIN_STEPS = 9"], [])
    assert experiment.training.steps == 9


@pytest.mark.parametrize("value", ["out/a b", "'out/a b'", '"out/a b"'])
def test_a_path_needs_no_quotes_and_a_dry_run_writes_nothing(value, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert (
        main(["train", "--gin_file=anytod_xxl.gin", f"--gin.MODEL_DIR={value}", "--dry_run"]) == 0
    )
    assert "MODEL_DIR = 'out/a b'" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--gin.TRAIN_STEP=3", "unknown macro 'TRAIN_STEP'; did you mean 'TRAIN_STEPS'?"),
        ("--gin.T5Config.num_head=3", "did you mean 'T5Config.num_heads'?"),
        ("--gin.eval/Decoding.beams=3", "unknown setting 'eval/Decoding.beams'"),
        ("--gin.MIXTURE_OR_TASK_NAME=sgd_steam", "did you mean 'sgd_stream'?"),
        ("--gin_file=anytod_smal.gin", "did you mean 'anytod_small.gin'?"),
        ("--gin_fil=x", "unknown flag '--gin_fil'; did you mean '--gin_file'?"),
        ("--gin.BATCH_SIZE=0", "Training.batch_size is 0"),
        ("--gin.BATCH_SIZE='2'", "Training.batch_size is '2'"),
        ("--gin.TASK_FEATURE_LENGTHS={'inputs': 9}", "Training.lengths is {'inputs': 9}"),
        ("--gin.TASK_FEATURE_LENGTHS={'inputs': 9", "TASK_FEATURE_LENGTHS"),
        ("--gin.Optimizer.name=adamw", "line 1: not a value (text needs quotes)"),
        ("--gin.BATCH_SIZE=%ROWS", "%ROWS is used but never set"),
        ("--gin.BATCH_SIZE=%BATCH_SIZE", "in a circle"),
        ("--gin.BATCH_SIZE=@rows()", "no setting takes a reference"),
        ("--gin.BATCH_SIZE", "needs a value"),
        ("--gin.MODEL_DIR=s3://bucket/run", "only gs:// and paths on a mounted file system"),
        ("--gin_file=ablations/tmpl.gin", "simulated has no tmpl option"),
        ("--gin.Ablation.corruption=40.0", "Ablation.corruption is 40.0"),
        ("--process_count=2", "need --coordinator_address"),
    ],
)
def test_a_mistake_gets_one_line(flag, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["train", "--gin_file=anytod_smoke.gin", flag]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nTraining.step = 1", "a.gin, line 2: unknown setting"),
        ("include 'a.gin'", "includes itself"),
    ],
)
def test_a_mistake_in_a_file_is_placed(text, message, tmp_path, capsys):
    (tmp_path / "a.gin").write_text(text)
    assert main(["train", f"--gin_file={tmp_path}/a.gin"]) == 2
    assert message in capsys.readouterr().err
