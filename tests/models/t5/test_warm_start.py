"""What can be known of initial weights without loading them."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from anytod.errors import InputError
from anytod.models.t5.config import T5Config
from anytod.models.t5.network import param_shapes
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from anytod.models.t5.weight_files.warm_start import check_initial, initial_step


@pytest.fixture
def network(tmp_path, monkeypatch):
    """That of the stored run, whose files are in the current folder."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).parents[2] / "stored/v1", tmp_path / "v1"))
    return T5Checkpoint.find(Path("run")).metadata().network


def assert_only_fits(source, network):
    for rank in (0, network.lora_rank or 2):
        check_initial(source, param_shapes(replace(network, lora_rank=rank)))
    for change in ({"mlp_dim": 7}, {"num_decoder_layers": 9}):
        with pytest.raises(InputError, match="does not fit the configured network"):
            check_initial(source, param_shapes(replace(network, **change)))


@pytest.mark.parametrize("source", ["base", "run", "adapter.safetensors"])
def test_our_own_and_transformers_weights_must_fit(network, source):
    assert_only_fits(source, network)
    assert initial_step(source) == 0


@pytest.mark.parametrize("kind", ["orbax", "legacy"])
def test_a_t5x_checkpoint_must_fit_and_brings_its_step(corpus_folder, kind):
    source = str(corpus_folder("t5x_tiny") / kind / "checkpoint_10")
    assert_only_fits(source, T5Config(256, 128, 3, 48, 96, 2, 2))
    assert initial_step(source) == 10


@pytest.mark.parametrize(
    ("source", "lost", "message"),
    [
        ("base", "base", "no such folder"),
        ("adapter.safetensors", "base", "base: no such folder"),
        ("run", "run/checkpoint_2/state", "damaged or incomplete"),
    ],
)
def test_missing_weights_are_named(network, source, lost, message):
    shutil.rmtree(lost)
    with pytest.raises(InputError, match=message):
        check_initial(source, param_shapes(network))


def test_truncated_weights_are_named(network):
    path = Path("base/model.safetensors")
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"model\.safetensors: truncated"):
        check_initial("base", param_shapes(network))
