"""Names and reads T5 1.1 and Flan-T5 weights in Transformers' layout."""

import pickle
import re
from collections.abc import Iterator
from pathlib import Path
from zipfile import is_zipfile

import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
import safetensors

from anytod.engine.hub import model_folder
from anytod.errors import InputError
from anytod.models.config import Params, T5Config

_MOST_LAYERS = 128
_SUBLAYERS = {
    "encoder": (("attention", "attention", "SelfAttention"), ("mlp", "mlp", "DenseReluDense")),
    "decoder": (
        ("self_attention", "self_attention", "SelfAttention"),
        ("cross_attention", "encoder_decoder_attention", "EncDecAttention"),
        ("mlp", "mlp", "DenseReluDense"),
    ),
}
"""Our name in the norm before each, our name, and theirs."""
_ATTENTION = {"query": "q", "key": "k", "value": "v", "out": "o"}
_MLP = {name: name for name in ("wi_0", "wi_1", "wo")}
# Copies of `shared`, and a table that early releases saved and no T5 reads.
_UNUSED = re.compile(r".*\.embed_tokens\.weight|.*EncDecAttention\.relative_attention_bias\.weight")


def load_params(source: str) -> Params:
    """From a folder or a hub name. The config is not read: it can disagree with the tensors."""
    return dict(weights(source))


def weights(source: str) -> Iterator[tuple[str, np.ndarray]]:
    deep = T5Config(num_encoder_layers=_MOST_LAYERS, num_decoder_layers=_MOST_LAYERS)
    our_names = {theirs: ours for ours, theirs in their_names(deep).items()}
    for name, tensor in tensors(source):
        if not _UNUSED.fullmatch(name):
            ours = our_names.get(name, name)
            yield (
                ours,
                np.ascontiguousarray(tensor.T if is_transposed(ours) else tensor, np.float32),
            )


def is_transposed(our_name: str) -> bool:
    return our_name.endswith(("kernel", "rel_embedding"))


def their_names(config: T5Config) -> dict[str, str]:
    """By ours."""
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


def tensors(source: str) -> Iterator[tuple[str, np.ndarray]]:
    for pattern, read in (("model*.safetensors", _safetensors), ("pytorch_model*.bin", _pickled)):
        if files := sorted(model_folder(source, pattern).glob(pattern)):
            for path in files:
                yield from read(path)
            return
    raise InputError(f"{source}: holds no checkpoint, model.safetensors or pytorch_model.bin")


def _safetensors(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    try:
        with safetensors.safe_open(path, framework="numpy") as tensors:
            names = tensors.keys()
        for name in names:
            # What was read of an open file counts as the process's memory.
            with safetensors.safe_open(path, framework="numpy") as tensors:
                tensor = tensors.get_tensor(name)
            yield name, tensor
    except safetensors.SafetensorError as error:
        raise InputError(f"{path}: truncated or not safetensors: {error}") from error


def _pickled(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    try:
        import torch
    except ImportError as error:
        raise InputError(f"{path}: reading this format needs PyTorch: pip install torch") from error
    try:
        tensors = torch.load(path, map_location="cpu", weights_only=True, mmap=is_zipfile(path))
    except (RuntimeError, EOFError, OSError, pickle.UnpicklingError) as error:
        raise InputError(f"{path}: truncated or not PyTorch weights") from error
    for name, tensor in tensors.items():
        yield name, tensor.float().numpy()
