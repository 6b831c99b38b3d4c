"""Writes a model as CTranslate2 reads it. The cache runs this module, with MODEL and FOLDER."""

import dataclasses
import json
import logging
import math
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from anytod.errors import InputError
from anytod.files import located, new_folder
from anytod.models.t5.config import T5Config
from anytod.models.t5.int8.cache import MANIFEST_FILE, VOCABULARY_FILE, Manifest, checksum
from anytod.models.t5.int8.quantised import Quantised
from anytod.models.t5.int8.smoothing import Smoothing
from anytod.models.t5.network import param_shapes
from anytod.models.t5.network.biases import MAX_DISTANCE
from anytod.models.t5.weight_files.adapters import StoredWeights, find_weights
from anytod.weights.fingerprints import Samples
from anytod.weights.vocabulary import EOS, PAD, UNKNOWN


def convert(stored: StoredWeights, folder: Path) -> None:
    metadata, samples = stored.metadata(), Samples()
    network = dataclasses.replace(metadata.network, lora_rank=0, dtype="float32")
    _check_room(network, folder.parent)
    rounded = _quantised(samples.taken_from(stored.merged_weights()))
    smoothing = Smoothing(network, rounded, stored.vocabulary())
    del rounded  # The weights are read again, so that each is rounded only once.
    smoothed = ((name, smoothing.applied(name, array)) for name, array in stored.merged_weights())
    spec = _spec(network, _quantised(smoothed))
    with new_folder(folder) as scratch:
        spec.save(str(scratch))
        (scratch / VOCABULARY_FILE).write_bytes(stored.vocabulary().model)
        checksums = {path.name: checksum(path) for path in scratch.iterdir()}
        signature = metadata.signature(samples.fingerprint())
        manifest = Manifest(signature, metadata.format, checksums)
        (scratch / MANIFEST_FILE).write_text(json.dumps(dataclasses.asdict(manifest)))


def _check_room(network: T5Config, folder: Path) -> None:
    """Refuses a disk that is too full for the model, at one byte for each weight."""
    size = sum(math.prod(param.shape) for param in param_shapes(network).values())
    if size > (free := shutil.disk_usage(folder).free):
        raise InputError(
            f"the model takes {size / 1e6:,.0f} MB in 8 bits, and the disk of {folder} has "
            f"{free / 1e6:,.0f} MB free; make room, or set XDG_CACHE_HOME to a larger disk"
        )


def _spec(network: T5Config, weights: dict[str, Any]) -> Any:
    from ctranslate2 import specs

    spec = specs.TransformerSpec.from_config(
        (network.num_encoder_layers, network.num_decoder_layers),
        network.num_heads,
        activation=specs.Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    for name, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.scale_embeddings = False
        stack.layer_norm.gamma = weights[f"{name}/{name}_norm/scale"]
        for number, layer in enumerate(stack.layer):
            prefix = f"{name}/layers_{number}/"
            layer_weights = {
                key.removeprefix(prefix): array
                for key, array in weights.items()
                if key.startswith(prefix)
            }
            _set_layer(layer, layer_weights, weights[f"{name}/relpos_bias/rel_embedding"])
    for embeddings in (spec.encoder.embeddings[0], spec.decoder.embeddings):
        _set_matrix(embeddings, weights["token_embedder/embedding"])
    _set_matrix(spec.decoder.projection, weights["decoder/logits_dense/kernel"])

    # Tokens are named by their numbers, since the rows that pad the table have no text.
    tokens = list(map(str, range(network.vocab_size)))
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = str(PAD)
    spec.config.eos_token, spec.config.unk_token = str(EOS), str(UNKNOWN)
    spec.config.layer_norm_epsilon = 1e-6
    spec.validate()
    spec.optimize()  # Stores the shared tables once.
    return spec


def _set_layer(layer: Any, weights: dict[str, Any], relative_bias: np.ndarray) -> None:
    def kernels(module: str, *names: str) -> list[Quantised]:
        return [weights[f"{module}/{name}/kernel"] for name in names]

    attention_name = "self_attention" if "self_attention/key/kernel" in weights else "attention"
    attention = layer.self_attention
    attention.queries_scale = 1.0
    attention.layer_norm.gamma = weights[f"pre_{attention_name}_layer_norm/scale"]
    attention.relative_attention_bias = np.ascontiguousarray(relative_bias.T)
    attention.relative_attention_max_distance = np.int32(MAX_DISTANCE)
    _set_matrix(attention.linear[0], *kernels(attention_name, "query", "key", "value"))
    _set_matrix(attention.linear[1], *kernels(attention_name, "out"))
    if attention_name == "self_attention":
        layer.attention.queries_scale = 1.0
        layer.attention.layer_norm.gamma = weights["pre_cross_attention_layer_norm/scale"]
        groups = ("query",), ("key", "value"), ("out",)
        for linear, names in zip(layer.attention.linear, groups, strict=True):
            _set_matrix(linear, *kernels("encoder_decoder_attention", *names))
    layer.ffn.layer_norm.gamma = weights["pre_mlp_layer_norm/scale"]
    linears = layer.ffn.linear_0, layer.ffn.linear_0_noact, layer.ffn.linear_1
    for linear, kernel in zip(linears, kernels("mlp", "wi_0", "wi_1", "wo"), strict=True):
        _set_matrix(linear, kernel)


def _set_matrix(spec: Any, *parts: Quantised) -> None:
    """Matrices that read the same input are stacked into one."""
    spec.weight = np.concatenate([part.rows for part in parts])
    spec.weight_scale = np.concatenate([part.scales for part in parts])


def _quantised(weights: Iterable[tuple[str, np.ndarray]]) -> dict[str, Any]:
    """Each matrix is quantised as it is read, so that only one is ever held in float32."""
    return {
        name: Quantised.of(np.asarray(array), transposed=name.endswith("/kernel"))
        if name.endswith(("/kernel", "/embedding"))
        else np.asarray(array)
        for name, array in weights
    }


def _main(model: str, folder: str) -> int:
    """Prints the cause of a failure as JSON, for the process that started this one."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("anytod").setLevel(logging.INFO)
    # CTranslate2 imports PyTorch if it is installed. That takes seconds, and we do not need it.
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        convert(find_weights(located(model)), Path(folder))
    except MemoryError:
        print(json.dumps(f"too little memory to convert {model}"))
    except (InputError, OSError) as error:
        print(json.dumps(str(error)))
    except KeyboardInterrupt:
        return 130
    else:
        return 0
    return 2


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
