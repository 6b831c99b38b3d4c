import itertools

import numpy as np
import pytest

from anytod.catalogue import known_mixtures, known_tasks
from anytod.cli.main import main
from anytod.corpora import CORPORA
from anytod.data.ablations import Ablation
from anytod.data.batching import to_batch
from anytod.data.examples import ExampleMaker
from anytod.data.source import Source
from tests.samples.sgd import write_sgd

LENGTHS = {"inputs": 600, "targets": 200}


def prepare(folder, data_dir):
    return main(["data", "prepare", "sgd", "--from", str(folder), "--tfds_data_dir", str(data_dir)])


@pytest.fixture(scope="module")
def seqio():
    module = pytest.importorskip("seqio")
    import anytod.tasks  # noqa: F401

    return module


@pytest.fixture(scope="module")
def root(seqio, tmp_path_factory):
    root = tmp_path_factory.mktemp("prepared")
    assert prepare(write_sgd(root / "sgd"), root / "tfds") == 0
    seqio.set_tfds_data_dir_override(str(root / "tfds"))
    return root


def test_prepared_data_equals_the_folder(root):
    read = CORPORA["sgd"].read(root / "sgd", "dev")
    assert Source(root / "tfds").split(known_tasks()["sgd_stream"], "dev") == read


def test_other_data_does_not_replace_what_is_prepared(root, sgd_folder, capsys):
    assert prepare(sgd_folder, root / "tfds") == 0
    path = sgd_folder / "dev/dialogues_001.json"
    path.write_bytes(path.read_bytes().replace(b"Where?", b"Which lake?"))
    assert prepare(sgd_folder, root / "tfds") == 2
    assert "holds another copy of sgd" in capsys.readouterr().err


def test_the_catalogue_is_registered(seqio):
    assert {name for name in known_tasks() if not name.endswith("_sam")} <= set(
        seqio.TaskRegistry.names()
    )
    assert set(known_mixtures()) <= set(seqio.MixtureRegistry.names())


def test_seqio_and_the_token_cache_give_the_same_rows(seqio, root, t5_vocabulary):
    from anytod.tasks import BlockFeatureConverter

    converter = BlockFeatureConverter()
    (row,) = seqio.get_dataset("sgd_stream", LENGTHS, converter, "train", shuffle=False, seed=0)
    maker = ExampleMaker("stream", t5_vocabulary, *LENGTHS.values())
    store = Source(root / "tfds").tokens(known_tasks()["sgd_stream"], Ablation(), maker)
    expected = to_batch([[store[0], store[1]]], tuple(LENGTHS.values()))
    assert {name: values.numpy().tolist() for name, values in row.items()} == {
        name: rows[0].tolist() for name, rows in expected.items()
    }


def test_paper_indices_follow_the_seed_and_the_epoch(seqio, root, t5_vocabulary):
    def inputs(seed):
        task = seqio.get_mixture_or_task("sgd_paper")
        rows = task.get_dataset(LENGTHS, "train", shuffle=False, seed=seed, num_epochs=2)
        return [tuple(row["inputs"]) for row in rows.as_numpy_iterator()]

    first = inputs(0)
    assert first == inputs(0) != inputs(1)
    assert len(set(first)) == len(first) == 2 * 2 * 3 * 2  # epochs, dialogues, turns, passes


def test_paper_tasks_work_with_seqios_own_converter(seqio, root, t5_vocabulary):
    converter = seqio.EncDecFeatureConverter(pack=True)
    rows = seqio.get_dataset("sgd_mix_paper", LENGTHS, converter, "train", shuffle=True, seed=0)
    (row,) = itertools.islice(rows.as_numpy_iterator(), 1)
    tokens = row["encoder_input_tokens"][row["encoder_segment_ids"] == 1]
    assert t5_vocabulary.decode(tokens.tolist()).startswith("[params] p0=")
    assert np.flatnonzero(tokens == 1).tolist() == [len(tokens) - 1]


def test_metric_function(seqio):
    (metric,) = seqio.get_mixture_or_task("sgd_paper").metric_fns
    targets = ["[state] p0=a; p1=b [history] u0; s1; u1 u2"] * 2 + ["[selected] s1 [response] hi"]
    predictions = ["[state] p1=B; p0=a [history] u3", "nonsense", "[selected] s1 [response] oh"]
    assert metric(targets, predictions) == {
        "state_acc": 50,
        "user_acc": 0,
        "system_acc_on_gold": 100,
    }


def test_seqios_evaluator_takes_a_paper_task(seqio, root, t5_vocabulary):
    converter = seqio.EncDecFeatureConverter(pack=False)
    evaluator = seqio.Evaluator("sgd_paper", converter, "dev", seed=0, sequence_length=LENGTHS)
    assert evaluator.model_feature_shapes["encoder_input_tokens"] == (LENGTHS["inputs"],)


def test_our_converter_packs_a_paper_task_as_seqios_does(seqio, root, t5_vocabulary):
    from anytod.tasks import BlockFeatureConverter

    ours, theirs = (
        seqio.get_dataset("sgd_paper", LENGTHS, converter, "train", shuffle=False, seed=0)
        for converter in (BlockFeatureConverter(), seqio.EncDecFeatureConverter(pack=True))
    )
    found, expected = next(ours.as_numpy_iterator()), next(theirs.as_numpy_iterator())
    assert not found["encoder_blocks"].any()
    for name in ("encoder_input_tokens", "decoder_positions", "decoder_loss_weights"):
        np.testing.assert_equal(found[name], expected[name])


def test_an_ablation_has_a_name_that_means_the_same_to_seqio_and_the_trainer(
    seqio, root, t5_vocabulary
):
    def recommendations(examples):
        texts = (t5_vocabulary.decode(inputs.tolist()) for inputs in examples)
        return {text.partition("[recommend] ")[2] for text in texts} - {""}

    def through_seqio(name):
        rows = seqio.get_mixture_or_task(name).get_dataset(LENGTHS, "validation", seed=0)
        return recommendations(row["inputs"] for row in rows.as_numpy_iterator())

    maker = ExampleMaker("paper", t5_vocabulary, *LENGTHS.values())
    store = Source(root / "tfds").tokens(known_tasks()["sgd_paper.norec"], Ablation(), maker, "dev")
    assert recommendations(store[n].inputs[:, 0] for n in range(len(store))) == {"none"}
    assert through_seqio("sgd_paper.norec") == {"none"} != through_seqio("sgd_paper")
