"""A tiny model in the ask format, in 8 bits and in JAX."""

import dataclasses
import itertools
import os
import shutil
import subprocess
import sys
from collections import namedtuple

import numpy as np
import pytest

from anytod.bots.simulated import Simulated
from anytod.errors import InputError
from anytod.models.t5.config import Decoding
from anytod.models.t5.int8 import cache, conversion, engine
from anytod.models.t5.int8.graph import Graph
from anytod.models.t5.int8.smoothing import Smoothing
from anytod.models.t5.jax_model import JaxModel
from anytod.models.t5.live import live_model
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from anytod.weights.vocabulary import EOS
from tests.cli.short_runs import t5x
from tests.tiny_model import TINY, assert_close, example, random_params, row_logits


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ask")
    flags = ["--gin.MIXTURE_OR_TASK_NAME=simulated_ask", "--gin.Training.eval_split=None"]
    assert t5x("train", folder, *flags, "--gin.TRAIN_STEPS=60") == 0
    return T5Checkpoint.find(folder)


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    return tmp_path / "int8"


@pytest.fixture
def conversions(monkeypatch):
    """Converts in this process, which is quicker, and counts."""
    made = []

    def convert(model, folder):
        made.append(model)
        conversion.convert(T5Checkpoint(model), folder)

    monkeypatch.setattr(cache, "_convert", convert)
    return made


def rounded(name, array):
    """To 255 levels an output."""
    if not name.endswith(("/kernel", "/embedding")):
        return array
    step = np.abs(array).max(axis=int(name.endswith("/embedding")), keepdims=True) / 127
    return np.round(array / step) * step


def smoothed(checkpoint):
    weights = dict(checkpoint.merged_weights())
    coarse = {name: rounded(name, array) for name, array in weights.items()}
    smoothing = Smoothing(checkpoint.metadata().network, coarse, checkpoint.vocabulary())
    return [(name, smoothing.applied(name, array)) for name, array in weights.items()]


def test_smoothing_evens_out_a_large_channel_and_keeps_the_logits(checkpoint):
    config = checkpoint.metadata().network
    weights = {name: array.copy() for name, array in checkpoint.params().items()}
    weights["decoder/decoder_norm/scale"][3] = 500
    smoothing = Smoothing(config, weights, checkpoint.vocabulary())
    evened = {name: smoothing.applied(name, array) for name, array in weights.items()}
    sizes = np.abs(evened["decoder/decoder_norm/scale"])
    assert sizes[3] < 100 * np.median(sizes)
    row = example([(5, 6, 1)], (0, (7, 8, 1)))
    assert_close(row_logits(config, evened, row), row_logits(config, weights, row), 1e-3)


def products_in_floats(graph, rows, matrices):
    return [graph.apply("MatMul", rows, matrix.in_floats()) for matrix in matrices]


def test_each_step_of_a_batch_has_the_logits_of_the_jax_model(tmp_path, monkeypatch):
    """The answers end at different steps, and the longest outruns the exact position buckets."""
    config = dataclasses.replace(TINY, age_bias=False)
    monkeypatch.setattr(Graph, "products", products_in_floats)
    weights = random_params(config)
    conversion.write_network(config, conversion.quantised(weights.items()), tmp_path)
    rng = np.random.default_rng(0)
    questions = [rng.integers(2, 128, size).tolist() for size in (150, 3, 40)]
    answers = [[*rng.integers(2, 128, size).tolist(), EOS] for size in (2, 20, 0)]
    places = [(row, n) for n in range(21) for row in range(3) if n < len(answers[row])]
    found = {}

    def forced(logits):
        row, place = places[len(found)]
        found[row, place] = logits
        return ((answers[row][place], 1.0),)

    monkeypatch.setattr(engine, "likeliest", forced)
    decoded = engine.Engine(tmp_path).decode(questions, 20, lambda row, token: False)
    assert [steps and len(steps) for steps in decoded] == [3, None, 1]
    weights = {name: rounded(name, array) for name, array in weights.items()}
    for row, (question, answer) in enumerate(zip(questions, answers, strict=True)):
        expected = row_logits(config, weights, example([question], (0, answer)), lengths=(152, 24))
        steps = range(min(len(answer), 20))
        assert_close([found[row, place] for place in steps], expected[steps], 1e-3)


def test_it_answers_as_the_jax_model_does(checkpoint):
    in_8_bits = live_model(checkpoint.path.parent)
    weights = ((name, rounded(name, array)) for name, array in smoothed(checkpoint))
    in_jax = JaxModel(checkpoint.metadata(), weights, checkpoint.vocabulary(), Decoding())

    dialogues = Simulated().dialogues(Simulated().generate("dev").sample(3))
    questions = [one for dialogue in dialogues for one, _ in in_jax.format.shown(dialogue, 0)]
    expected = in_jax.answer(questions)
    assert len({round(max(one.openings.values()), 2) for one in expected}) > 3
    pairs = list(zip(in_8_bits.answer(questions), expected, strict=True))
    # In 8 bits the activations are rounded too.
    assert np.mean([one.text == other.text for one, other in pairs]) >= 0.9
    for one, other in pairs:
        for word, share in itertools.islice(other.openings.items(), 3):
            assert one.openings[word] == pytest.approx(share, abs=0.15)


def test_the_runtimes_telemetry_is_off_before_it_is_imported():
    """The runtime is replaced, so that a failure of this test sends nothing."""
    script = """
import os, sys
class Watch:
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            sys.exit(f"switched off: {os.environ['ORT_DISABLE_TELEMETRY']}")
sys.meta_path.insert(0, Watch())
import anytod.models.t5.int8.model
"""
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "0"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert done.stderr == b"switched off: 1\n"


@pytest.mark.parametrize("damaged", ["step.weights", "manifest.json", None])
def test_a_damaged_or_half_written_conversion_is_made_again(
    checkpoint, conversions, cache_folder, damaged
):
    folder = cache.converted(checkpoint.path).folder
    whole = (folder / "step.weights").read_bytes()
    assert cache.converted(checkpoint.path).folder == folder
    assert len(conversions) == 1
    if damaged:
        content = (folder / damaged).read_bytes()
        (folder / damaged).write_bytes(content[:20] + bytes(40) + content[60:])
    else:
        folder.rename(cache_folder / f".{folder.name}.1.partial")
    assert (cache.converted(checkpoint.path).folder / "step.weights").read_bytes() == whole
    assert len(conversions) == 2
    assert not list(cache_folder.glob(".*"))
    assert len({path.stat().st_mode for path in folder.iterdir()}) == 1


def test_too_little_disk_is_said_in_words(checkpoint, conversions, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: namedtuple("usage", "free")(1000))
    with pytest.raises(InputError, match="has 0 MB free; make room"):
        cache.converted(checkpoint.path)
