"""Models on their way to Transformers, and from Google's T5X."""

import json
from dataclasses import replace

import numpy as np
import pytest

from anytod.models.t5.metadata import T5Metadata
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from anytod.training.saving import CheckpointWriter
from anytod.weights.vocabulary import Vocabulary
from tests.cli.short_runs import t5x
from tests.tiny_model import TINY, assert_close, example, random_params, row_logits


def peer_logits(folder, inputs, targets):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    peer = transformers.AutoModelForSeq2SeqLM.from_pretrained(folder).eval()
    with torch.no_grad():
        return peer(torch.tensor([inputs]), labels=torch.tensor([targets])).logits[0].numpy()


@pytest.mark.parametrize("shard_bytes", [2_000, 1 << 30])
def test_an_export_has_lora_merged(tmp_path, small_vocabulary, monkeypatch, capsys, shard_bytes):
    monkeypatch.setattr("anytod.models.t5.weight_files.export._SHARD_BYTES", shard_bytes)
    config = replace(TINY, lora_rank=2, age_bias=False)
    params, metadata = random_params(config), T5Metadata(config, "paper", 24, 16)
    files = {"spiece.model": small_vocabulary.model}
    with CheckpointWriter(tmp_path, "t5", metadata, files, lambda: None) as writer:
        writer.save({"step": np.array(1), "params": params}, {})
    assert t5x("export", tmp_path, f"--to={tmp_path}/hf") == 0

    inputs, targets = [5, 9, 33, 7, 1], [8, 21, 4, 1]
    expected = row_logits(config, params, example([inputs], (0, targets)))[: len(targets)]
    assert_close(peer_logits(tmp_path / "hf", inputs, targets), expected)
    assert t5x("export", tmp_path, f"--to={tmp_path}/hf") == 2
    assert "choose a new folder" in capsys.readouterr().err
    assert T5Checkpoint.find(tmp_path).step() == 1


def test_a_t5x_checkpoint_is_evaluated(corpus_folder, tmp_path):
    (tmp_path / "spiece.model").write_bytes(Vocabulary.learn(["a small text"] * 3, 128).model)
    sizes = {"vocab_size": 256, "emb_dim": 128, "num_heads": 3, "head_dim": 48, "mlp_dim": 96}
    sizes |= {"num_encoder_layers": 2, "num_decoder_layers": 2}
    flags = [
        *(f"--gin.T5Config.{name}={size}" for name, size in sizes.items()),
        f"--gin.Training.vocabulary='{tmp_path}'",
        "--gin.MIXTURE_OR_TASK_NAME=simulated_paper",
        "--gin.TASK_FEATURE_LENGTHS={'inputs': 64, 'targets': 8}",
        "--gin.Evaluation.dialogues=1",
        "--gin.Decoding.constrained=False",
        f"--gin.EVAL_OUTPUT_DIR={tmp_path}",
    ]
    assert t5x("eval", corpus_folder("t5x_tiny") / "legacy", *flags) == 0
    scores = tmp_path / "inference_eval/simulated_paper-dev-10-scores.json"
    assert "t5-128x2" in json.loads(scores.read_text())["signature"]
