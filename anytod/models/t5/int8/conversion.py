"""Writes a model as the engine reads it. The cache runs this module, with MODEL and FOLDER."""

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
from anytod.models.t5.int8 import cache, t5_graphs
from anytod.models.t5.int8.quantised import Quantised
from anytod.models.t5.int8.smoothing import Smoothing
from anytod.models.t5.network import param_shapes
from anytod.models.t5.weight_files.adapters import StoredWeights, find_weights
from anytod.weights.fingerprints import Samples

_GRAPHS = {
    cache.ENCODER_FILE: t5_graphs.add_encoder,
    cache.MEMORY_FILE: t5_graphs.add_memory,
    cache.STEP_FILE: t5_graphs.add_step,
}


def convert(stored: StoredWeights, folder: Path) -> None:
    metadata, samples = stored.metadata(), Samples()
    network = dataclasses.replace(metadata.network, lora_rank=0, dtype="float32")
    _check_room(network, folder.parent)
    rounded = quantised(samples.taken_from(stored.merged_weights()))
    smoothing = Smoothing(network, rounded, stored.vocabulary())
    del rounded  # The weights are read again, so that each is rounded only once.
    smoothed = ((name, smoothing.applied(name, array)) for name, array in stored.merged_weights())
    weights = quantised(smoothed)
    with new_folder(folder) as scratch:
        write_network(network, weights, scratch)
        (scratch / cache.VOCABULARY_FILE).write_bytes(stored.vocabulary().model)
        checksums = {path.name: cache.checksum(path) for path in scratch.iterdir()}
        signature = metadata.signature(samples.fingerprint())
        manifest = cache.Manifest(signature, metadata.format, checksums)
        (scratch / cache.MANIFEST_FILE).write_text(json.dumps(dataclasses.asdict(manifest)))


def write_network(network: T5Config, weights: dict[str, Any], folder: Path) -> None:
    for name, add_layers in _GRAPHS.items():
        graph = t5_graphs.T5Graph(network, weights)
        add_layers(graph)
        graph.save(folder / name)
    embeddings = weights["token_embedder/embedding"]
    np.save(folder / cache.EMBEDDINGS_FILE, embeddings.rows)
    np.save(folder / cache.EMBEDDING_SCALES_FILE, embeddings.scales)


def _check_room(network: T5Config, folder: Path) -> None:
    """Refuses a disk that is too full for the model, at one byte for each weight."""
    size = sum(math.prod(param.shape) for param in param_shapes(network).values())
    if size > (free := shutil.disk_usage(folder).free):
        raise InputError(
            f"the model takes {size / 1e6:,.0f} MB in 8 bits, and the disk of {folder} has "
            f"{free / 1e6:,.0f} MB free; make room, or set XDG_CACHE_HOME to a larger disk"
        )


def quantised(weights: Iterable[tuple[str, np.ndarray]]) -> dict[str, Any]:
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
