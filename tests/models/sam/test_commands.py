"""SAM through `t5x` and `anytod evaluate`."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path
from string import Template

import numpy as np
import pytest

from anytod.cli import gin_config
from anytod.cli.main import main as anytod
from anytod.cli.t5x import main as t5x
from anytod.models.sam.checkpoints import SamCheckpoint
from anytod.models.sam.config import SamConfig
from anytod.models.sam.walks import StarWalks

SMOKE = [
    "--gin_file=sam_smoke.gin",
    "--gin.Training.eval_at_start=False",
    "--gin.Training.eval_dialogues=6",
    "--gin.CHECKPOINT_PERIOD=200",
]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sam")
    assert t5x(["train", *SMOKE, f"--gin.MODEL_DIR={folder}"]) == 0
    return folder


def scores_in(folder):
    (path,) = (folder / "inference_eval").glob("*-scores.json")
    return json.loads(path.read_text())


def test_the_smoke_run_learns_to_follow_graphs(trained):
    scores = scores_in(trained)
    assert scores["system_f1"] > 90
    assert (scores["jga"], scores["user_f1"]) == (None, None)
    (path,) = (trained / "inference_eval").glob("*-predictions.jsonl")
    lines = list(map(json.loads, path.read_text().splitlines()))
    walks = {walk["id"]: walk["nodes"] for walk in StarWalks().generate("dev").records}
    attended = [one["attended"]["node"] == walks[one["dialogue"]][one["turn"]] for one in lines]
    assert np.mean(attended) > 0.6


def test_a_run_resumes_to_the_same_bits(trained, tmp_path):
    copy = shutil.copytree(trained, tmp_path / "copy")
    shutil.rmtree(copy / "checkpoint_400")
    assert t5x(["train", *SMOKE, f"--gin.MODEL_DIR={copy}"]) == 0
    np.testing.assert_equal(SamCheckpoint.find(copy).params(), SamCheckpoint.find(trained).params())


def test_eval_repeats_the_runs_own_scores(trained, tmp_path):
    flags = [f"--gin.MODEL_DIR={trained}", f"--gin.EVAL_OUTPUT_DIR={tmp_path}"]
    assert t5x(["eval", *SMOKE, *flags, "--gin.Evaluation.dialogues=6"]) == 0
    assert scores_in(tmp_path) == scores_in(trained)


def test_a_gold_action_outside_the_graph_is_wrong_and_counted(trained, star_folder, capsys):
    path, report = star_folder / "dialogues/3600.json", star_folder / "report.html"
    path.write_text(path.read_text().replace("weather_ask_location", "hotel_ask_hotel"))
    flags = ["--from", str(star_folder), "--model", str(trained), "--report", str(report)]
    assert anytod(["evaluate", "star", *flags, "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert (scores["turns"], scores["outside_graph_turns"], scores["errors"]["policy"]) == (7, 1, 1)
    assert re.search("Attended<td>node: user_", report.read_text())


def test_bert_s_trains_on_stars_own_graphs_from_a_checkpoints_encoder(
    trained, star_folder, tmp_path
):
    pytest.importorskip("tensorflow_datasets")
    for task, after in (("weather", "weather_ask_location"), ("trivia", "query")):
        own = {"replies": {"hello": "Hello!", after: "Next"}, "graph": {"hello": after}}
        (star_folder / f"tasks/{task}/{task}.json").write_text(json.dumps(own))
    data, run = f"--tfds_data_dir={tmp_path / 'data'}", tmp_path / "run"
    assert anytod(["data", "prepare", "star", "--from", str(star_folder), data]) == 0
    flags = ["--gin_file=sam/bert_s.gin", "--gin.MIXTURE_OR_TASK_NAME=star_sam", data]
    start = [f"--gin.INITIAL_CHECKPOINT_PATH={trained}", "--gin.TRAIN_STEPS=1"]
    assert t5x(["train", *SMOKE, *flags, *start, f"--gin.MODEL_DIR={run}"]) == 0
    found = SamCheckpoint.find(run).params()
    for name, array in SamCheckpoint.find(trained).params().items():
        np.testing.assert_allclose(found[name], array, atol=2e-4)
    assert "trivia_ask_question" in SamCheckpoint.find(run).vocabulary().actions
    assert (scores_in(run)["turns"], scores_in(run)["outside_graph_turns"]) == (7, 5)


def test_the_baseline_learns_with_no_graph(tmp_path):
    flags = ["--gin_file=sam/baseline.gin", "--gin.Training.eval_dialogues=48"]
    assert t5x(["train", *SMOKE, *flags, f"--gin.MODEL_DIR={tmp_path}"]) == 0
    (path,) = (tmp_path / "inference_eval").glob("*-predictions.jsonl")
    gold = Counter(json.loads(line)["gold"]["selected"][0] for line in path.open())
    always_the_commonest = 100 * max(gold.values()) / gold.total()
    # It gets about twice that, so rounding on another processor cannot decide this.
    assert scores_in(tmp_path)["system_acc"] > 1.25 * always_the_commonest
    assert "outside_graph_turns" not in scores_in(tmp_path)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("train --gin_file=ablations/norec.gin", "norec is an ablation of AnyTOD"),
        ("train --gin.T5Config.lora_rank=4", "T5Config is set, but star_walks_sam"),
        ("train --gin.MIXTURE_OR_TASK_NAME=star_stream", "SamConfig is set, but star_stream"),
        ("train --gin.SamConfig.num_positions=16", "over SamConfig.num_positions"),
        ("train --gin.SamConfig.graph=None", "needs a graph, a classifier or both"),
        ("train --gin.Partitioning.model_parallel=2", "only data-parallel"),
        ("plan --topology=v3-8", "cannot size a sam model"),
        ("eval --gin.EVAL_OUTPUT_DIR=unused", "holds no checkpoint of a sam model"),
    ],
)
def test_settings_that_cannot_work_are_refused(flags, message, tmp_path, capsys):
    command, *rest = flags.split()
    assert t5x([command, *SMOKE, f"--gin.MODEL_DIR={tmp_path}", *rest]) == 2
    assert message in capsys.readouterr().err


def test_only_star_scores_it(trained, sgd_folder, capsys):
    assert anytod(["evaluate", "sgd", "--from", str(sgd_folder), "--model", str(trained)]) == 2
    assert "which only STAR has" in capsys.readouterr().err
    bot = Path(__file__).parents[3] / "examples/flights"
    assert anytod(["test", str(bot), "--model", str(trained)]) == 2
    assert "holds a sam model, which cannot hold a conversation" in capsys.readouterr().err


PAGE = (Path(__file__).parents[3] / "docs/sam.md").read_text("utf-8")
COMMANDS = dict(re.findall(r"^\| (.*?) \| `t5x (train .*)` \|$", PAGE, re.MULTILINE))
# The graph; then word attention, same-task negatives and no classifier.
ROWS = {
    "Baseline": (None, True, False, False),
    "BERT+S": ("system", False, False, False),
    "SAM-[1]": ("system", True, True, True),
    "SAM-[2,3,4]": ("user", False, False, False),
    "SAM-[2]": ("user", False, True, True),
    "SAM-[3]": ("user", True, False, True),
    "SAM-[4]": ("user", True, True, False),
    "SAM": ("user", True, True, True),
    "SAM-User": ("user", True, True, True),
}


@pytest.mark.parametrize("task", re.findall(r"`(star\w*_sam)`", PAGE))
@pytest.mark.parametrize("row", ROWS)
def test_a_row_has_a_command_that_means_it(row, task, tmp_path, capsys):
    command = Template(COMMANDS[row]).substitute(TASK=task, RUN="run")
    assert t5x([*command.split(), "--dry_run"]) == 0
    (tmp_path / "config.gin").write_text(capsys.readouterr().out)
    experiment, _ = gin_config.load([str(tmp_path / "config.gin")], [], [])
    sam, scored = experiment.settings(SamConfig), experiment.evaluation
    assert (sam.graph, sam.word_attention, sam.same_task_negatives, not sam.classifier) == ROWS[row]
    assert bool(sam.user_loss_weight) == (row == "SAM-User")
    assert (scored.task, scored.split, experiment.training.eval_at_end) == (task, "test", True)
