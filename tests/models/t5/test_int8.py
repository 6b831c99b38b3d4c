"""A tiny model in the ask format, in CTranslate2 and in JAX."""

import copy
import itertools
import shutil
import weakref
from collections import namedtuple
from types import SimpleNamespace

import ctranslate2
import numpy as np
import pytest

from anytod.bots.simulated import Simulated
from anytod.errors import InputError
from anytod.formats import Question
from anytod.models.t5.config import Decoding
from anytod.models.t5.int8 import cache, conversion
from anytod.models.t5.int8.smoothing import Smoothing
from anytod.models.t5.jax_model import JaxModel
from anytod.models.t5.live import live_model
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from tests.cli.short_runs import t5x
from tests.tiny_model import assert_close, example, row_logits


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


def test_it_answers_as_the_jax_model_does(checkpoint):
    in_8_bits = live_model(checkpoint.path.parent)
    in_floats = copy.copy(in_8_bits)
    folder = cache.found(checkpoint.path).folder
    in_floats._translator = ctranslate2.Translator(str(folder), compute_type="float32")
    weights = ((name, rounded(name, array)) for name, array in smoothed(checkpoint))
    in_jax = JaxModel(checkpoint.metadata(), weights, checkpoint.vocabulary(), Decoding())

    dialogues = Simulated().dialogues(Simulated().generate("dev").sample(3))
    questions = [one for dialogue in dialogues for one, _ in in_jax.format.shown(dialogue, 0)]
    expected = in_jax.answer(questions)
    assert len({round(max(one.openings.values()), 2) for one in expected}) > 3
    # In 8 bits the activations are rounded too.
    for model, tolerance, least_same in ((in_floats, 0.001, 1), (in_8_bits, 0.15, 0.9)):
        pairs = list(zip(model.answer(questions), expected, strict=True))
        assert np.mean([one.text == other.text for one, other in pairs]) >= least_same
        for one, other in pairs:
            for word, share in itertools.islice(other.openings.items(), 3):
                assert one.openings[word] == pytest.approx(share, abs=tolerance)


def test_the_engines_thread_never_keeps_the_model_alive(checkpoint, conversions):
    """If it did, it could end up joining itself, which aborts the process."""
    model, kept_callbacks = live_model(checkpoint.path), []
    engine = model._translator

    def translate_batch(*arguments, callback, **options):
        kept_callbacks.append(callback)
        return engine.translate_batch(*arguments, callback=callback, **options)

    model._translator = SimpleNamespace(translate_batch=translate_batch)
    model.answer([Question(("c", 0, "tracking"), ("hello",), opening_only=True)])
    alive = weakref.ref(model)
    del model
    assert len(kept_callbacks) == 1
    assert alive() is None


@pytest.mark.parametrize("damaged", ["model.bin", "manifest.json", None])
def test_a_damaged_or_half_written_conversion_is_made_again(
    checkpoint, conversions, cache_folder, damaged
):
    folder = cache.converted(checkpoint.path).folder
    whole = (folder / "model.bin").read_bytes()
    assert cache.converted(checkpoint.path).folder == folder
    assert len(conversions) == 1
    if damaged:
        content = (folder / damaged).read_bytes()
        (folder / damaged).write_bytes(content[:20] + bytes(40) + content[60:])
    else:
        folder.rename(cache_folder / f".{folder.name}.1.partial")
    assert (cache.converted(checkpoint.path).folder / "model.bin").read_bytes() == whole
    assert len(conversions) == 2
    assert not list(cache_folder.glob(".*"))


def test_too_little_disk_is_said_in_words(checkpoint, conversions, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: namedtuple("usage", "free")(1000))
    with pytest.raises(InputError, match="has 0 MB free; make room"):
        cache.converted(checkpoint.path)
