"""Writes a model in Transformers' layout."""

import json
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import safetensors.numpy

from anytod.errors import InputError
from anytod.files import new_folder
from anytod.models.t5.config import T5Config
from anytod.models.t5.network.biases import BUCKETS, MAX_DISTANCE
from anytod.models.t5.weight_files.adapters import StoredWeights
from anytod.models.t5.weight_files.huggingface import is_transposed, their_names
from anytod.models.t5.weight_files.t5x_checkpoints import T5xWeights
from anytod.weights.vocabulary import EOS, PAD
from anytod.weights.vocabulary_files import VOCABULARY_FILE

_SHARD_BYTES = 4 << 30

_log = logging.getLogger(__name__)


def export(model: StoredWeights | T5xWeights, folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty; choose a new folder")
    network = model.metadata().network
    if network.age_bias:
        _log.warning(
            "Transformers has neither the stream format's block mask nor its age bias: "
            "there, the model gives the same logits only for an input of one block"
        )
    names = their_names(network)
    tensors = (
        (names[name], np.ascontiguousarray(array.T if is_transposed(name) else array))
        for name, array in model.merged_weights()
        if "/age_bias/" not in name
    )
    with new_folder(folder.resolve()) as scratch:
        files: dict[str, str] = {}
        size = 0
        for number, shard in enumerate(_shards(tensors), 1):
            path = scratch / f"model-{number:05}.safetensors"
            path.write_bytes(safetensors.numpy.save(shard, {"format": "pt"}))
            files |= dict.fromkeys(shard, path.name)
            size += sum(array.nbytes for array in shard.values())
        if len(set(files.values())) == 1:
            path.rename(scratch / "model.safetensors")
        else:
            index = {"metadata": {"total_size": size}, "weight_map": files}
            (scratch / "model.safetensors.index.json").write_text(json.dumps(index, indent=2))
        (scratch / "config.json").write_text(json.dumps(_config(network), indent=2))
        (scratch / VOCABULARY_FILE).write_bytes(model.vocabulary().model)
        tokenizer = {"tokenizer_class": "T5Tokenizer", "extra_ids": 0}
        (scratch / "tokenizer_config.json").write_text(json.dumps(tokenizer, indent=2))


def _shards(tensors: Iterable[tuple[str, np.ndarray]]) -> Iterator[dict[str, np.ndarray]]:
    shard: dict[str, np.ndarray] = {}
    for name, tensor in tensors:
        if sum(array.nbytes for array in shard.values()) > _SHARD_BYTES:
            yield shard
            shard = {}
        shard[name] = tensor
    yield shard


def _config(network: T5Config) -> dict[str, object]:
    return {
        "model_type": "t5",
        "architectures": ["T5ForConditionalGeneration"],
        "vocab_size": network.vocab_size,
        "d_model": network.emb_dim,
        "d_kv": network.head_dim,
        "d_ff": network.mlp_dim,
        "num_heads": network.num_heads,
        "num_layers": network.num_encoder_layers,
        "num_decoder_layers": network.num_decoder_layers,
        "relative_attention_num_buckets": BUCKETS,
        "relative_attention_max_distance": MAX_DISTANCE,
        "dropout_rate": network.dropout_rate,
        "feed_forward_proj": "gated-gelu",
        "tie_word_embeddings": False,
        "pad_token_id": PAD,
        "decoder_start_token_id": PAD,
        "eos_token_id": EOS,
    }
