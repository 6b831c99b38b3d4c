"""Against Transformers."""

from dataclasses import replace

import numpy as np
import pytest

from anytod.errors import InputError
from anytod.models.t5 import network as t5
from anytod.models.t5.config import Decoding, T5Config
from anytod.models.t5.decoding import Generator, Request
from anytod.models.t5.weight_files.huggingface import load_params
from anytod.weights.shapes import check_shapes
from tests.tiny_model import TINY, assert_close, example, row_logits

PLAIN = replace(TINY, age_bias=False)


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="module")
def transformers(torch):
    return pytest.importorskip("transformers")


def assert_same_logits(torch, peer, config, params, inputs, targets):
    with torch.no_grad():
        expected = peer(torch.tensor([inputs]), labels=torch.tensor([targets])).logits[0].numpy()
    lengths = len(inputs) + 3, len(targets)
    found = row_logits(config, params, example([inputs], (0, targets)), lengths=lengths)
    assert_close(found, expected)


def test_flan_t5_small(torch, transformers, hub_model, t5_vocabulary):
    folder = hub_model("config.json", "generation_config.json", "model.safetensors")
    peer = transformers.T5ForConditionalGeneration.from_pretrained(folder).eval()
    config, params = T5Config(), load_params(str(folder))
    check_shapes(params, t5.param_shapes(config), "flan-t5-small")

    # Both sides are long enough to reach the last bucket of relative positions.
    story = " ".join(f"On day {n} the ferry carried {n * 7} cars." for n in range(14))
    (inputs,) = t5_vocabulary.encode_blocks([f"Summarize: {story}"])
    assert_same_logits(torch, peer, config, params, inputs, inputs[3:])

    prompts = t5_vocabulary.encode_blocks(
        ["Translate to German: The library closes at six tonight."]
    )
    generator = Generator(config, params.items(), Decoding(), 30)
    found = generator.generate([Request((one,)) for one in prompts])
    for prompt, best in zip(prompts, found, strict=True):
        expected = peer.generate(torch.tensor([prompt]), max_new_tokens=30, do_sample=False)
        assert list(best.tokens) == expected[0, 1:-1].tolist()


@pytest.fixture
def tiny_peer(torch, transformers):
    torch.manual_seed(0)
    config = transformers.T5Config(
        vocab_size=128,
        d_model=16,
        num_heads=2,
        d_kv=8,
        d_ff=24,
        num_layers=2,
        feed_forward_proj="gated-gelu",
        tie_word_embeddings=False,
        decoder_start_token_id=0,
    )
    peer = transformers.T5ForConditionalGeneration(config).eval()
    peer.lm_head.weight = torch.nn.Parameter(torch.randn(128, 16))
    return peer


@pytest.mark.parametrize("layout", ["zip", "legacy", "zip shards", "shards"])
def test_other_layouts(torch, tiny_peer, tmp_path, layout):
    from safetensors.torch import save_file

    tensors = list(tiny_peer.state_dict().items())
    if layout == "zip shards":
        for n in range(2):
            torch.save(dict(tensors[n::2]), tmp_path / f"pytorch_model-0000{n + 1}-of-00002.bin")
    elif layout != "shards":
        path = tmp_path / "pytorch_model.bin"
        torch.save(tiny_peer.state_dict(), path, _use_new_zipfile_serialization=layout == "zip")
    else:
        for n in range(2):
            shard = {name: tensor.clone() for name, tensor in tensors[n::2]}
            save_file(shard, tmp_path / f"model-0000{n + 1}-of-00002.safetensors")
    assert_same_logits(torch, tiny_peer, PLAIN, load_params(str(tmp_path)), (5, 6, 1), (7, 8, 1))


def test_a_truncated_file_is_named(tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"\x40" + bytes(20))
    with pytest.raises(InputError, match=r"model\.safetensors: truncated"):
        load_params(str(tmp_path))


@pytest.mark.parametrize(
    ("found", "message"),
    [
        ({"a": np.zeros((3, 2))}, r"a has shape \(3, 2\) where the network needs \(2, 3\)"),
        ({}, "a is missing"),
        ({"a": np.zeros((2, 3)), "b": np.zeros(1)}, "b is not in the network"),
    ],
)
def test_loading_is_strict(found, message):
    with pytest.raises(InputError, match=message):
        check_shapes(found, {"a": np.zeros((2, 3))}, "weights")
