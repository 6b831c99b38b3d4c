"""Gin files that are written for T5X."""

from dataclasses import replace
from operator import attrgetter
from types import SimpleNamespace

import pytest

from anytod.cli import gin_config
from anytod.cli.t5x import main
from anytod.models.t5.config import Decoding, T5Config

IN_T5X_STYLE = """
from __gin__ import dynamic_registration
import __main__ as script
import seqio
from t5x import models
from t5x import utils as tools

include 't5x/configs/runs/finetune.gin'
include 't5x/examples/t5/t5_1_1/large.gin'

MIXTURE_OR_TASK_NAME = 'simulated_paper'
TASK_FEATURE_LENGTHS = {'inputs': 300, 'targets': 100}
USE_CACHED_TASKS = False
RANDOM_SEED = None
"""


@pytest.fixture(autouse=True)
def theirs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "theirs.gin").write_text(IN_T5X_STYLE)


def loaded(*bindings, trains=True):
    return gin_config.load(["theirs.gin"], bindings, [], trains)[0]


def test_the_includes_bring_t5xs_defaults():
    experiment = loaded()
    network, training = experiment.settings(T5Config), experiment.training
    assert (network.emb_dim, network.dtype, network.dropout_rate) == (1024, "bfloat16", 0.1)
    assert (training.batch_size, training.checkpoint_period, training.eval_period) == (
        128,
        5000,
        1000,
    )


@pytest.mark.parametrize(
    ("binding", "setting", "value"),
    [
        ("script.train.total_steps = 7", "training.steps", 7),
        ("train.stats_period = 7", "training.summary_period", 7),
        ("train_script.train.infer_eval_dataset_cfg = None", "training.eval_split", None),
        ("train.train_eval_dataset_cfg = None\nEVAL_STEPS = 3", "training.loss_batches", 0),
        ("tools.SaveCheckpointConfig.keep = 2", "training.keep_checkpoints", 2),
        ("train/tools.DatasetConfig.batch_size = 8", "training.batch_size", 8),
        ("train/DatasetConfig.pack = False", "training.pack", False),
        ("infer_eval/utils.DatasetConfig.batch_size = 8", "decoding.batch_size", 8),
        ("infer_eval/utils.DatasetConfig.split = 'test'", "training.eval_split", "test"),
        ("models.EncoderDecoderModel.predict_batch_with_aux.num_decodes = 4", "decoding.beams", 4),
        ("partitioning.PjitPartitioner.num_partitions = 4", "partitioning.model_parallel", 4),
        ("PjitPartitioner.model_parallel_submesh = (2, 1, 1, 2)", "partitioning.model_parallel", 4),
        ("trainer.Trainer.num_microbatches = None", "step.microbatches", 1),
        ("LOSS_NORMALIZING_FACTOR = 233472", "step.loss_normalizing_factor", 233472),
        ("EVALUATOR_NUM_EXAMPLES = 5", "training.eval_dialogues", 5),
        ("create_learning_rate_scheduler.warmup_steps = 9", "optimizer.warmup_steps", 0),
        (
            "create_learning_rate_scheduler.factors = 'constant * linear_warmup'",
            "optimizer.warmup_steps",
            1000,
        ),
        ("utils.RestoreCheckpointConfig.path = ['a']", "training.initial_checkpoint", "a"),
        ("train.eval_period = 5\nEVAL_PERIOD = 6", "training.eval_period", 6),
        ("EVAL_PERIOD = 6\ntrain.eval_period = 5", "training.eval_period", 5),
        ("ROWS = 6\ntrain/DatasetConfig.batch_size = %ROWS\nROWS = 4", "training.batch_size", 4),
    ],
)
def test_a_name_of_t5x_sets_ours_and_survives_in_the_saved_text(binding, setting, value, tmp_path):
    experiment, text = gin_config.load(["theirs.gin"], [binding], [])
    parts = SimpleNamespace(**vars(experiment), decoding=experiment.settings(Decoding))
    assert attrgetter(setting)(parts) == value
    (tmp_path / "config.gin").write_text(text)
    assert gin_config.load(["config.gin"], [], [])[0] == experiment


def test_the_restored_checkpoint_is_the_one_that_eval_scores():
    bindings = "include 't5x/configs/runs/eval.gin'", "utils.RestoreCheckpointConfig.path = 'a'"
    evaluation = loaded(*bindings, trains=False).evaluation
    assert (evaluation.checkpoint, evaluation.split) == ("a", "test")


def test_a_training_file_that_is_evaluated_scores_its_run():
    bindings = (
        "INITIAL_CHECKPOINT_PATH = 'a'",
        "RestoreCheckpointConfig.path = %INITIAL_CHECKPOINT_PATH",
    )
    assert loaded(*bindings, "MODEL_DIR = 'b'", trains=False).evaluation.checkpoint == "b"


def test_the_file_for_googles_t5x_means_the_same_as_ours():
    pytest.importorskip("seqio")
    theirs, ours = (
        gin_config.load([f"{folder}anytod_xxl.gin"], [], [])[0] for folder in ("upstream/", "")
    )
    assert (theirs.settings(T5Config), theirs.optimizer) == (
        ours.settings(T5Config),
        ours.optimizer,
    )
    assert theirs.partitioning == ours.partitioning
    assert theirs.step == replace(ours.step, rematerialize=False, scan_layers=False)


@pytest.mark.parametrize(
    ("binding", "message"),
    [
        ("USE_CACHED_TASKS = True", "USE_CACHED_TASKS: True is not supported, only False"),
        ("LABEL_SMOOTHING = 0.1", "LABEL_SMOOTHING: 0.1 is not supported"),
        ("network.T5Config.mlp_activations = ('relu',)", "only ('gelu', 'linear')"),
        ("create_learning_rate_scheduler.factors = 'constant * rsqrt_decay'", "only constant and"),
        ("OPTIMIZER = @optimizers.adamw()", "OPTIMIZER: @adamw is not supported, only @Adafactor"),
        ("tools.SaveCheckpointConfig.perod = 1", "did you mean 'SaveCheckpointConfig.period'?"),
        ("script.train.actions = {}", "train.actions is not supported"),
        ("train_eval/utils.DatasetConfig.batch_size = 2", "cannot differ from Training.batch_size"),
        ("include 't5x/configs/runs/pretrain.gin'", "nothing here stands in for that file"),
        ("import t5.data.mixtures", "cannot import t5.data.mixtures: ModuleNotFoundError"),
        ("import faulty", "faulty.py, line 2: ZeroDivisionError"),
        ("INITIAL_CHECKPOINT_PATH = %gin.REQUIRED", "INITIAL_CHECKPOINT_PATH is not set"),
        ("MIXTURE_OR_TASK_NAME = %gin.REQUIRED", "MIXTURE_OR_TASK_NAME is not set"),
    ],
)
def test_what_we_cannot_honour_is_refused_by_name(binding, message, tmp_path, capsys):
    (tmp_path / "faulty.py").write_text("\n1 / 0\n")
    flags = ["--gin_file=theirs.gin", f"--gin_bindings={binding}", "--alsologtostderr"]
    assert main(["train", *flags, "--dry_run"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
