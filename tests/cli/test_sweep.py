import json
import shlex
import subprocess

import pytest

from anytod.cli.t5x import main
from anytod.evaluation.signatures import merged
from anytod.training.sweeps.grid import points
from anytod.training.sweeps.summary import summarize
from tests.cli.short_runs import started, t5x


def test_a_stopped_sweep_goes_on_and_reports_the_runs_that_failed(trained, tmp_path, capsys):
    flags = ["--gin.TRAIN_STEPS=0", "--gin.Training.eval_dialogues=1", "--json"]
    flags += [f"--grid=INITIAL_CHECKPOINT_PATH={trained},{tmp_path}/missing", "--metric=user_f1"]
    flags += ["--grid=RANDOM_SEED=0,1"]
    with started("sweep", tmp_path, *flags, stderr=subprocess.PIPE, text=True) as sweep:
        next(line for line in sweep.stderr if "examples from" in line)
        sweep.terminate()
        sweep.stderr.read()
    assert sweep.returncode == 143

    capsys.readouterr()
    assert t5x("sweep", tmp_path, *flags, "--print_commands") == 0
    commands = [shlex.split(line) for line in capsys.readouterr().out.splitlines()]
    assert [main(command[1:]) for command in commands][-3:] == [0, 2, 2]

    assert t5x("sweep", tmp_path, *flags, "--report_only") == 1
    finished, failed = json.loads(capsys.readouterr().out)["rows"]
    assert (failed["finished"], finished["finished"]) == (0, 2)
    scores = [json.loads(path.read_text()) for path in tmp_path.glob("*/inference_eval/*.json")]
    mean = (scores[0]["user_f1"] + scores[1]["user_f1"]) / 2
    assert finished["scores"]["user_f1"]["mean"] == pytest.approx(mean)
    assert sorted(finished["signatures"]) == sorted(one["signature"] for one in scores)
    assert (tmp_path / "sweep.png").read_bytes().startswith(b"\x89PNG")

    assert t5x("sweep", tmp_path, *flags, "--report_only", "--gin.LEARNING_RATE=0.1") == 1
    assert [row["finished"] for row in json.loads(capsys.readouterr().out)["rows"]] == [0, 0]


def test_a_sweep_goes_on_after_a_run_fails(tmp_path, monkeypatch):
    started_runs = []

    def fail(command, **options):
        started_runs.append(command)
        return popen(["false"], **options)

    popen = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", fail)
    assert t5x("sweep", tmp_path, "--grid=RANDOM_SEED=0,1") == 1
    assert len(started_runs) == 2


def test_the_interval_of_several_runs_is_students():
    runs = [({"SEED": str(n)}, {"jga": jga}) for n, jga in enumerate((10, 20, 30))]
    (row,) = summarize(runs, ["SEED"], ["jga"])
    reach = 4.303 * 10 / 3**0.5  # from a printed table, for two degrees of freedom
    assert row.scores["jga"].interval == pytest.approx((20 - reach, 20 + reach), abs=0.01)


def test_an_interval_of_percentages_stays_within_them():
    runs = [({"SEED": str(jga)}, {"jga": jga, "intervals": {}}) for jga in (11.5, 26.5)]
    assert summarize(runs, ["SEED"], ["jga"])[0].scores["jga"].interval == (0, 100)


def test_a_rows_signature_keeps_every_caveat():
    lines = [f"data:d{n}|corpus:partial({n})|format:paper" for n in range(5)]
    caveats = " / ".join(f"partial({n})" for n in range(5))
    assert merged(lines) == f"data:5 different|corpus:{caveats}|format:paper"


def test_axes_take_patterns_and_lists():
    folds = "MIXTURE_OR_TASK_NAME=star_domain_*_paper"
    assert len(points([folds, "gin_file=none,ablations/norec.gin"])) == 26
    assert points(["L=[{'a': 1, 'b': 2}]"]) == [{"L": "{'a': 1, 'b': 2}"}]


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--grid=LERNING_RATE=1,2", "did you mean 'LEARNING_RATE'"),
        ("--grid=BATCH_SIZE", "no values"),
        ("--grid=RANDOM_SEED=3", "given twice"),
        ("--grid=BATCH_SIZE=[1,", "not a list"),
        ("--mean_over=RANDOM_SED", "did you mean 'RANDOM_SEED'"),
    ],
)
def test_a_mistake_starts_no_run(tmp_path, capsys, flag, message):
    assert t5x("sweep", tmp_path, "--grid=RANDOM_SEED=0,1", flag) == 2
    assert message in capsys.readouterr().err
    assert not any(tmp_path.iterdir())
