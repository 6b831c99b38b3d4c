"""STAR, ABCD and MultiWOZ through both commands."""

import json

import pytest

from anytod.cli import t5x
from anytod.cli.main import main

TINY = [
    "--gin_file=anytod_smoke.gin",
    "--gin_file=runs/test_at_end.gin",
    "--gin.TRAIN_STEPS=2",
    "--gin.TASK_FEATURE_LENGTHS={'inputs': 512, 'targets': 24}",
    "--gin.T5Config.num_encoder_layers=1",
    "--gin.T5Config.num_decoder_layers=1",
    "--gin.BATCH_SIZE=1",
    "--gin.Training.eval_at_start=False",
    "--gin.Training.eval_split=None",
]


@pytest.fixture
def report(capsys):
    def run(*arguments):
        capsys.readouterr()
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("form", ["paper", "stream"])
@pytest.mark.parametrize(
    ("corpus", "key"), [("star", "system_f1"), ("abcd", "jaa"), ("multiwoz", "jga")]
)
def test_both_formats_can_express_the_real_corpus(
    report, corpus_folder, t5_vocabulary, corpus, key, form
):
    flags = ["--model=oracle", f"--format={form}", "--limit=10"]
    assert report("evaluate", corpus, "--from", corpus_folder(corpus), *flags)[key] >= 99


def test_plain_star_scores_system_actions_alone(report, star_folder, t5_vocabulary, tmp_path):
    flags = ["--model=oracle", "--split=test", "--subset=domain_trivia", "--ablation=bad_rec"]
    scores = report("evaluate", "star", "--from", star_folder, *flags, "--report", tmp_path / "a")
    assert (scores["jga"], scores["system_f1"], scores["coverage"]) == (None, 100, 0)
    assert (scores["unseen"]["turns"], list(scores["domains"])) == (9, ["trivia"])
    assert "ablations:bad_rec" in (tmp_path / "a").read_text("utf-8")


def test_a_fold_is_scored_on_what_it_holds_out(report, star_folder):
    scores = report(
        "evaluate", "star", "--from", star_folder, "--subset=domain_trivia", "--model=program"
    )
    assert "split:test" in scores["signature"]
    assert list(scores["domains"]) == ["trivia"]


@pytest.mark.parametrize(
    ("corpus", "has_templates"), [("sgd", False), ("abcd", False), ("star", True)]
)
def test_bleu_is_null_where_templates_cannot_be_judged(
    request, report, t5_vocabulary, corpus, has_templates
):
    flags = [
        "evaluate",
        corpus,
        "--from",
        request.getfixturevalue(f"{corpus}_folder"),
        "--model=oracle",
    ]
    assert (report(*flags, "--format=stream")["bleu"] is not None) == has_templates
    assert report(*flags, "--format=paper")["bleu"] is not None


@pytest.mark.parametrize(
    ("corpus", "stray"),
    [
        ("sgd", "dev/dialogues_001 (1).json"),
        ("star", "dialogues/3600 copy.json"),
        ("abcd", "data/abcd_v1.2.json"),
    ],
)
def test_a_file_that_is_not_read_is_named(request, capsys, corpus, stray):
    folder = request.getfixturevalue(f"{corpus}_folder")
    command = ["data", "stats", corpus, f"--from={folder}", "--split=dev"]
    assert main(command) == 0
    assert "not read" not in capsys.readouterr().err
    (folder / stray).write_text("[]")
    assert main(command) == 0
    assert f"not read: {(folder / stray).name}" in capsys.readouterr().err


def test_scores_against_model_labels_say_so(report, star_folder, t5_vocabulary, tmp_path):
    assert report("data", "label", "star", "--from", star_folder, "--to", tmp_path / "new")
    scores = report("evaluate", "star", "--from", tmp_path / "new", "--model=oracle")
    assert scores["jga"] == 100
    assert "not comparable with the paper's" in scores["signature"]


@pytest.mark.parametrize(("task", "turns"), [("star_domain_trivia", 9), ("multiwoz", 2)])
def test_a_corpus_trains_and_is_scored_on_test(request, report, capsys, tmp_path, task, turns):
    pytest.importorskip("tensorflow_datasets")
    corpus, data = task.split("_")[0], f"--tfds_data_dir={tmp_path}/tfds"
    folder = request.getfixturevalue(f"{corpus}_folder")
    report("data", "prepare", corpus, "--from", folder, data)
    flags = [f"--gin.MIXTURE_OR_TASK_NAME={task}_stream", f"--gin.MODEL_DIR={tmp_path}/run", data]
    assert t5x.main(["train", *TINY, *flags]) == 0
    scores = tmp_path / f"run/inference_eval/{task}_stream-test-2-scores.json"
    assert json.loads(scores.read_bytes())["turns"] == turns

    whole = ["evaluate", corpus, f"--from={folder}", f"--model={tmp_path}/run", "--split=test"]
    assert main(whole) == (0 if task == corpus else 2)
    assert ("was trained on star_domain_trivia" in capsys.readouterr().err) == (task != corpus)
