"""Evens out the inputs of T5's products, so that 8 bits can hold them.

The engine rounds each token's activations on one scale, and in T5 a few channels are hundreds of
times the rest. As in SmoothQuant (Xiao et al., 2023), each channel is divided by a factor, and the
weights that read it are multiplied by the same. In exact arithmetic the model is unchanged.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import flax.linen as nn
import numpy as np
from flax.traverse_util import unflatten_dict

from anytod.models.stacks import Stack
from anytod.models.t5.config import T5Config
from anytod.models.t5.int8.quantised import Quantised
from anytod.models.t5.network import FEATURES, T5
from anytod.models.t5.network.layers import Dense
from anytod.weights.vocabulary import EOS, PAD, Vocabulary

# The large channels are much the same for any text.
_SAMPLES = (
    ("Agent: Which day? User: Monday at 4pm, thanks! Question: What is the day?", "Monday"),
    ("User: hello Question: What is the size? (how big) Options: small; large", "unchanged"),
    ("Agent: Send it? User: ok. Question: Does the user do this, yes or no? affirm", "yes"),
    ("User: 12 for Ada, bye Question: What does the user do? Options: thank; goodbye", "goodbye"),
)

_READERS_OF_NORMS = {
    "pre_attention_layer_norm": ("attention/query", "attention/key", "attention/value"),
    "pre_self_attention_layer_norm": tuple(
        f"self_attention/{name}" for name in ("query", "key", "value")
    ),
    "pre_cross_attention_layer_norm": ("encoder_decoder_attention/query",),
    "pre_mlp_layer_norm": ("mlp/wi_0", "mlp/wi_1"),
    "decoder_norm": ("logits_dense",),
}

Weights = Mapping[str, np.ndarray | Quantised]


class Smoothing:
    """Finds a factor for each channel, and rescales the weights that write and read it."""

    def __init__(self, network: T5Config, weights: Weights, vocabulary: Vocabulary) -> None:
        """`weights` may be quantised, since they serve only to find the large channels."""
        largest_inputs = _largest_inputs(network, weights, vocabulary)
        self._output_factors: dict[str, np.ndarray] = {}
        self._input_factors: dict[str, np.ndarray] = {}
        for producer, readers in _producers_and_readers(weights):
            largest_weights = np.max(
                [np.abs(_floats(weights[name])).max(axis=1) for name in readers], axis=0
            )
            factors = np.sqrt(_floored(largest_inputs[readers[0]]) / _floored(largest_weights))
            self._output_factors[producer] = factors
            self._input_factors |= dict.fromkeys(readers, factors)

    def applied(self, name: str, array: np.ndarray) -> np.ndarray:
        if name in self._output_factors:
            array = array / self._output_factors[name]
        if name in self._input_factors:
            array = array * self._input_factors[name][:, None]
        return array


def _producers_and_readers(weights: Weights) -> Iterator[tuple[str, list[str]]]:
    """Yields each weight whose outputs can be scaled down, with the matrices that read them."""
    for name in weights:
        layer, module, _ = f"/{name}".rsplit("/", 2)
        if module in _READERS_OF_NORMS:
            yield name, [f"{layer[1:]}/{reader}/kernel" for reader in _READERS_OF_NORMS[module]]
        elif module == "wi_1":
            yield name, [f"{layer[1:]}/wo/kernel"]


class _NamedLayers(Stack):
    """Runs the layers without rebinding them, so that each module keeps its full path."""

    def run(self, layers: Sequence[nn.Module], x: Any, *shared: Any) -> Any:
        for layer in layers:
            x = layer.whole(x, *shared)
        return x


def _largest_inputs(
    network: T5Config, weights: Weights, vocabulary: Vocabulary
) -> dict[str, np.ndarray]:
    """Measures the peak of each matrix's input channels, with one matrix in float32 at a time."""
    largest = {}

    def multiply(method: Callable[..., Any], args: Any, kwargs: Any, context: Any) -> Any:
        module = context.module
        if context.method_name != "__call__" or not isinstance(module, Dense):
            return method(*args, **kwargs)
        name, inputs = "/".join((*module.path, "kernel")), np.asarray(args[0])
        largest[name] = np.abs(inputs).max(axis=(0, 1))
        return inputs @ _floats(weights[name])

    others = {
        name: _floats(array) for name, array in weights.items() if not name.endswith("/kernel")
    }
    model = T5(network, _NamedLayers()).bind({"params": unflatten_dict(others, sep="/")})
    with nn.intercept_methods(multiply):
        model(_packed_samples(vocabulary))
    return largest


def _packed_samples(vocabulary: Vocabulary) -> dict[str, Any]:
    row: dict[str, list[int]] = {feature: [] for feature in FEATURES}
    for segment, (question, answer) in enumerate(_SAMPLES, 1):
        inputs, targets = [*vocabulary.encode(question), EOS], [PAD, *vocabulary.encode(answer)]
        for side, tokens in (("encoder", inputs), ("decoder", targets)):
            row[f"{side}_input_tokens"] += tokens
            row[f"{side}_segment_ids"] += [segment] * len(tokens)
            row[f"{side}_blocks"] += [0] * len(tokens)
        row["decoder_positions"] += range(len(targets))
    return {feature: np.array([values], np.int32) for feature, values in row.items()}


def _floats(weight: np.ndarray | Quantised) -> np.ndarray:
    return weight.in_floats() if isinstance(weight, Quantised) else weight


def _floored(sizes: np.ndarray) -> np.ndarray:
    """A channel that the samples leave idle must not be blown up, since other text may use it."""
    floored: np.ndarray = np.maximum(sizes, max(float(np.median(sizes)), 1e-6))
    return floored
