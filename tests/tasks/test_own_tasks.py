"""A user's own SeqIO tasks and T5X-style gin file, starting from those of docs/own-tasks.md."""

import contextlib
import itertools
import json
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from anytod.catalogue import mixture_named
from anytod.cli import gin_config
from anytod.cli.t5x import main
from anytod.data.ablations import Ablation
from anytod.data.pipeline import TextExamples
from anytod.data.source import Source
from anytod.models.t5.recipe import T5Recipe
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from tests.shell_pages import BLOCK

pytest.importorskip("seqio")

PAGE = Path(__file__).parents[2] / "docs/own-tasks.md"

MORE_TASKS = """
import seqio
import tensorflow as tf
from my_tasks import exact, examples

letters = seqio.Feature(seqio.SentencePieceVocabulary("letters.model"))
steps = [seqio.preprocessors.tokenize, seqio.preprocessors.append_eos]


def add(name, source=examples, features=None, metrics=(exact,), before=()):
    seqio.TaskRegistry.add(
        name,
        source=seqio.FunctionDataSource(source, splits=["train", "validation"]),
        preprocessors=[*before, *steps],
        output_features=features or {"inputs": letters, "targets": letters},
        metric_fns=metrics,
    )


def yeses(split, shuffle_files, seed=None):
    return tf.data.Dataset.from_tensor_slices({"inputs": list("abcde"), "targets": ["y"] * 5})


def mean_score(targets, scores):
    return {"mean_score": sum(scores) / len(scores)}


add("digits")
add("agree", yeses, metrics=[exact, mean_score])
seqio.MixtureRegistry.add("both", [("digits", 3), ("agree", 1)])
add("unseeded", lambda split, shuffle_files, seed=None: examples(split, False).shuffle(999))
add("bad_metric", metrics=[lambda targets, predictions: {"none": predictions[999]}])
add("no_inputs", features={"targets": letters})
add("bytes", features=dict.fromkeys(["inputs", "targets"], seqio.Feature(seqio.ByteVocabulary())))
add("broken", before=[lambda rows: rows.map(lambda row: row["question"])])
seqio.MixtureRegistry.add("with_dialogues", [("reverse", 1), ("simulated_paper", 2)])
"""

BOTH = [
    "--gin_file=reverse.gin",
    "--gin.MIXTURE_OR_TASK_MODULE=more_tasks",
    "--gin.MIXTURE_OR_TASK_NAME=both",
    "--gin.network.T5Config.vocab_size=128",
    "--gin.network.T5Config.num_encoder_layers=1",
    "--gin.network.T5Config.num_decoder_layers=1",
    "--gin.TASK_FEATURE_LENGTHS={'inputs': 16, 'targets': 16}",
    "--gin.TRAIN_STEPS=60",
    "--gin.EVAL_STEPS=2",
    "--gin.utils.SaveCheckpointConfig.period=45",
]


@pytest.fixture(scope="module", autouse=True)
def folder(tmp_path_factory, small_vocabulary, t5_vocabulary):
    folder = tmp_path_factory.mktemp("own")
    for file, _, text in BLOCK.findall(PAGE.read_text("utf-8")):
        if file:
            (folder / file).write_text(text, "utf-8")
    (folder / "more_tasks.py").write_text(MORE_TASKS)
    (folder / "letters.model").write_bytes(small_vocabulary.model)
    with contextlib.chdir(folder):
        gin_config.load(["reverse.gin"], ["import more_tasks"], [])
        yield folder


@pytest.fixture(scope="module")
def mixed(folder):
    assert main(["train", *BOTH, "--gin.MODEL_DIR=mixed"]) == 0
    return folder / "mixed"


def lines(path):
    return list(map(json.loads, path.read_text().splitlines()))


def test_the_example_in_the_docs_is_ready_to_train(capsys):
    """The next test trains on its gin file and its task, with a vocabulary that is quicker."""
    assert main(["train", "--gin_file=reverse.gin", "--gin.MODEL_DIR=run", "--preflight"]) == 0
    assert "Ready to start" in capsys.readouterr().out


def test_each_task_of_a_mixture_is_scored_by_its_own_metrics(mixed):
    [digits], [agree] = (
        lines(mixed / f"inference_eval/{task}-metrics.jsonl") for task in ("digits", "agree")
    )
    assert set(digits) == {"step", "exact"}
    examples = lines(mixed / "inference_eval/digits-000060.jsonl")
    right = [one["prediction"] == one["input"]["inputs_pretokenized"][::-1] for one in examples]
    assert digits["exact"] == pytest.approx(100 * np.mean(right))
    assert agree["exact"] == 100
    assert np.log(0.5) < agree["mean_score"] < 0
    (events,) = (mixed / "tensorboard").iterdir()
    assert b"agree-validation/exact" in events.read_bytes()
    assert b"training_eval/loss" in events.read_bytes()


def test_a_run_resumes_from_its_own_configuration_to_the_same_bits(mixed):
    copy = shutil.copytree(mixed, mixed.with_name("resumed"))
    shutil.rmtree(copy / "checkpoint_60")
    unscored = ["--gin.Training.eval_split=None", "--gin.Training.loss_batches=0"]
    assert (
        main(["train", f"--gin_file={copy}/config.gin", f"--gin.MODEL_DIR={copy}", *unscored]) == 0
    )
    np.testing.assert_equal(T5Checkpoint.find(copy).params(), T5Checkpoint.find(mixed).params())


def test_eval_and_infer_agree_with_the_evaluation_in_training(mixed):
    flags = [*BOTH, "--gin.CHECKPOINT_PATH=mixed", "--gin.MIXTURE_OR_TASK_NAME=agree"]
    assert main(["eval", *flags, "--gin.EVAL_OUTPUT_DIR=scored"]) == 0
    name = "inference_eval/agree-metrics.jsonl"
    assert lines(Path("scored", name)) == lines(mixed / name)
    assert main(["infer", *flags, "--gin.INFER_OUTPUT_DIR=inferred"]) == 0
    (path,) = Path("inferred").iterdir()
    assert lines(path) == [{"input": one, "prediction": "y", "target": "y"} for one in "abcde"]


def test_a_mixture_is_trained_at_its_rates(small_vocabulary):
    experiment, _ = gin_config.load(
        ["reverse.gin"], [flag.removeprefix("--gin.") for flag in BOTH[3:]], []
    )
    recipe = T5Recipe(experiment, mixture_named("both", Ablation()))
    recipe.prepare(Source(Path()), resumed=None)
    starts = Counter()
    for batch in itertools.islice(recipe.batches(0, range(16)), 8):
        first = (batch["decoder_positions"] == 0) & (batch["decoder_segment_ids"] > 0)
        second = np.roll(batch["decoder_target_tokens"], -1, axis=1)[first]
        starts.update(token == small_vocabulary.encode("y")[-1] for token in second)
    assert starts[False] / starts[True] == pytest.approx(3, rel=0.1)


def test_examples_come_equally_often_in_changing_order_and_can_be_resumed(monkeypatch):
    monkeypatch.setattr("anytod.data.pipeline._EXAMPLES_A_ROUND", 100)
    examples = TextExamples(mixture_named("agree", Ablation()).tasks[0], "train", (8, 8), seed=0)

    def read(iterator, count):
        return [one.inputs.tobytes() for one in itertools.islice(iterator, count)]

    seen = read(iter(examples), 205)
    assert list(Counter(seen).values()) == [41] * 5
    assert seen[5:105] != seen[:100]
    first, second = iter(examples), iter(examples)
    read(first, 7)
    second.set_state(first.get_state())
    assert read(second, 9) == read(first, 9)


def test_answers_are_marked_against_the_examples_that_they_answer():
    exam = mixture_named("unseeded", Ablation()).tasks[0].exam("validation", None, 0, None)
    assert exam.mark(lambda: [pair.targets for pair in exam.pairs], list) == {"exact": 100}


def test_our_tasks_stay_dialogues_inside_a_users_mixture():
    mixture = mixture_named("with_dialogues", Ablation())
    assert (mixture.format, [rate for _, rate in mixture.rated]) == ("paper", [1, 2])
    assert [task.name for task in mixture.dialogue_tasks] == ["simulated_paper"]


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--gin.MIXTURE_OR_TASK_NAME=digit", "did you mean 'digits'?"),
        ("--gin.MIXTURE_OR_TASK_NAME=no_inputs", "needs the feature 'inputs'"),
        ("--gin.MIXTURE_OR_TASK_NAME=bytes", "has a ByteVocabulary"),
        ("--gin.MIXTURE_OR_TASK_NAME=broken", "task broken: KeyError: 'question'"),
        ("--gin.MIXTURE_OR_TASK_NAME=bad_metric", "list index out of range"),
        ("--gin.MIXTURE_OR_TASK_NAME=reverse", "32000 pieces, over T5Config.vocab_size=128"),
        ("--gin.Training.vocabulary='other.model'", "vocabulary of the task digits is not the"),
        ("--gin.train/utils.DatasetConfig.split='trian'", "did you mean 'train'?"),
        ("--gin.infer_eval/utils.DatasetConfig.split='test'", "unknown split 'test'"),
        ("--gin.Training.eval_task='reverse'", "vocabulary of the task reverse is not the"),
        ("--gin_file=ablations/norec.gin", "norec is an ablation of dialogues"),
    ],
)
def test_a_task_that_cannot_train_is_refused_in_one_line(flag, message, small_vocabulary, capsys):
    Path("other.model").write_bytes(type(small_vocabulary).learn(["other words"] * 3, 110).model)
    assert main(["train", *BOTH, "--gin.MODEL_DIR=refused", flag]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not Path("refused").exists()
