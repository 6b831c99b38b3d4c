"""Imports T5 1.1 and Flan-T5 weights in Transformers' layout."""

import pickle
import re
from collections.abc import Iterator
from pathlib import Path

import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
import safetensors

from anytod.engine.hub import model_folder
from anytod.errors import InputError
from anytod.models.config import Params

_BLOCK = r"(encoder|decoder)\.block\.(\d+)\.layer\."
_RENAMES = (
    (r"shared", "token_embedder/embedding"),
    (r"lm_head", "decoder/logits_dense/kernel"),
    (r"(encoder|decoder)\.final_layer_norm", r"\1/\1_norm/scale"),
    (_BLOCK + r"0\.SelfAttention\.relative_attention_bias", r"\1/relpos_bias/rel_embedding"),
    (_BLOCK + r"\d\.DenseReluDense\.(\w+)", r"\1/layers_\2/mlp/\3/kernel"),
)
_ATTENTIONS = (
    ("encoder", r"0\.SelfAttention", "attention"),
    ("decoder", r"0\.SelfAttention", "self_attention"),
    ("decoder", r"1\.EncDecAttention", "encoder_decoder_attention"),
)
_NORMS = {
    "encoder": ("attention", "mlp"),
    "decoder": ("self_attention", "cross_attention", "mlp"),
}
_RULES = (
    *_RENAMES,
    *(
        (
            rf"{stack}\.block\.(\d+)\.layer\.{theirs}\.{part[0]}",
            rf"{stack}/layers_\1/{ours}/{part}/kernel",
        )
        for stack, theirs, ours in _ATTENTIONS
        for part in ("query", "key", "value", "out")
    ),
    *(
        (
            rf"{stack}\.block\.(\d+)\.layer\.{n}\.layer_norm",
            rf"{stack}/layers_\1/pre_{part}_layer_norm/scale",
        )
        for stack, parts in _NORMS.items()
        for n, part in enumerate(parts)
    ),
)
# Copies of `shared`, and a table that early releases saved and no T5 reads.
_UNUSED = re.compile(r".*\.embed_tokens\.weight|.*EncDecAttention\.relative_attention_bias\.weight")


def load_params(source: str) -> Params:
    """From a folder or a hub name. The config is not read: it can disagree with the tensors."""
    return dict(weights(source))


def weights(source: str) -> Iterator[tuple[str, np.ndarray]]:
    for name, tensor in _tensors(source):
        if not _UNUSED.fullmatch(name):
            ours = _rename(name)
            transposed = ours.endswith(("kernel", "rel_embedding"))
            yield ours, np.ascontiguousarray(tensor.T if transposed else tensor, np.float32)


def _rename(name: str) -> str:
    for pattern, replacement in _RULES:
        if match := re.fullmatch(pattern + r"\.weight", name):
            return match.expand(replacement)
    return name


def _tensors(source: str) -> Iterator[tuple[str, np.ndarray]]:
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
        tensors = torch.load(path, map_location="cpu", weights_only=True)
    except (RuntimeError, EOFError, OSError, pickle.UnpicklingError) as error:
        raise InputError(f"{path}: truncated or not PyTorch weights") from error
    for name, tensor in tensors.items():
        yield name, tensor.float().numpy()
