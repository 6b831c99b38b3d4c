"""Names and reads T5 1.1 and Flan-T5 weights in Transformers' layout."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

import jax
import numpy as np

from anytod.devices.network import Params
from anytod.errors import InputError
from anytod.files import read_json
from anytod.models.t5.config import T5Config
from anytod.models.t5.network import param_shapes
from anytod.weights import tensor_files
from anytod.weights.hub import model_folder

T = TypeVar("T")

_MOST_LAYERS = 128
_SUBLAYERS = {
    "encoder": (("attention", "attention", "SelfAttention"), ("mlp", "mlp", "DenseReluDense")),
    "decoder": (
        ("self_attention", "self_attention", "SelfAttention"),
        ("cross_attention", "encoder_decoder_attention", "EncDecAttention"),
        ("mlp", "mlp", "DenseReluDense"),
    ),
}
"""Each sublayer's names: in our preceding norm, as our module, and as Transformers' module."""
_ATTENTION = {"query": "q", "key": "k", "value": "v", "out": "o"}
_MLP = {name: name for name in ("wi_0", "wi_1", "wo")}
# We skip the copies of `shared`, and a table that early releases saved and no T5 reads.
_UNUSED = re.compile(r".*\.embed_tokens\.weight|.*EncDecAttention\.relative_attention_bias\.weight")


def load_params(source: str) -> Params:
    """Reads a folder or a hub model. Ignores its config, which can disagree with the tensors."""
    return dict(weights(source))


def weights(source: str) -> Iterator[tuple[str, np.ndarray]]:
    for name, tensor in _renamed(tensor_files.tensors(source)):
        yield name, np.ascontiguousarray(tensor.T if is_transposed(name) else tensor, np.float32)


def shapes(source: str) -> Params:
    """The shapes of the weights. Until the weights are downloaded, these come from the config."""
    if (stored := tensor_files.shapes(source)) is None:
        return param_shapes(_configured(source))
    return {
        name: jax.ShapeDtypeStruct(shape[::-1] if is_transposed(name) else shape, np.float32)
        for name, shape in _renamed(stored.items())
    }


def is_transposed(our_name: str) -> bool:
    return our_name.endswith(("kernel", "rel_embedding"))


def their_names(config: T5Config) -> dict[str, str]:
    """Maps each of our parameter names to its name in Transformers."""
    names = {"token_embedder/embedding": "shared", "decoder/logits_dense/kernel": "lm_head"}
    depths = {"encoder": config.num_encoder_layers, "decoder": config.num_decoder_layers}
    for stack, depth in depths.items():
        names[f"{stack}/{stack}_norm/scale"] = f"{stack}.final_layer_norm"
        table = f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias"
        names[f"{stack}/relpos_bias/rel_embedding"] = table
        for layer in range(depth):
            for place, (norm, our_module, their_module) in enumerate(_SUBLAYERS[stack]):
                ours, theirs = f"{stack}/layers_{layer}", f"{stack}.block.{layer}.layer.{place}"
                names[f"{ours}/pre_{norm}_layer_norm/scale"] = f"{theirs}.layer_norm"
                for part, their_part in (_MLP if norm == "mlp" else _ATTENTION).items():
                    names[f"{ours}/{our_module}/{part}/kernel"] = (
                        f"{theirs}.{their_module}.{their_part}"
                    )
    return {ours: f"{theirs}.weight" for ours, theirs in names.items()}


def _renamed(tensors: Iterable[tuple[str, T]]) -> Iterator[tuple[str, T]]:
    deep = T5Config(num_encoder_layers=_MOST_LAYERS, num_decoder_layers=_MOST_LAYERS)
    our_names = {theirs: ours for ours, theirs in their_names(deep).items()}
    for name, tensor in tensors:
        if not _UNUSED.fullmatch(name):
            yield our_names.get(name, name), tensor


@dataclass(frozen=True)
class _TheirConfig:
    """The fields that we read from Transformers' `config.json`, with Transformers' defaults."""

    vocab_size: int = 32128
    d_model: int = 512
    num_heads: int = 8
    d_kv: int = 64
    d_ff: int = 2048
    num_layers: int = 6
    num_decoder_layers: int | None = None
    feed_forward_proj: str = "relu"
    is_gated_act: bool = False


def _configured(source: str) -> T5Config:
    theirs = read_json(model_folder(source, "config.json") / "config.json", _TheirConfig)
    if not (theirs.is_gated_act or theirs.feed_forward_proj.startswith("gated")):
        raise InputError(f"{source} is not T5 1.1 or Flan-T5: its config.json has no gated MLP")
    return T5Config(
        vocab_size=theirs.vocab_size,
        emb_dim=theirs.d_model,
        num_heads=theirs.num_heads,
        head_dim=theirs.d_kv,
        mlp_dim=theirs.d_ff,
        num_encoder_layers=theirs.num_layers,
        num_decoder_layers=theirs.num_decoder_layers or theirs.num_layers,
    )
