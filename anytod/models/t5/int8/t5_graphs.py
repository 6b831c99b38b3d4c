"""T5 as three graphs: the encoder, the keys and values of its output, and one decoder step.

Nothing is padded. A graph takes one row for each token, and masks say what a token may see.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from anytod.models.t5.config import T5Config
from anytod.models.t5.int8.graph import Graph, Value
from anytod.models.t5.network.biases import MAX_DISTANCE, buckets_of

_CROSS_ATTENTION = "encoder_decoder_attention"


class T5Graph(Graph):
    """A graph with T5's layers. Each method takes the path of a module's weights."""

    def __init__(self, network: T5Config, weights: Mapping[str, Any]) -> None:
        super().__init__()
        self.network, self._weights = network, weights

    def tokens(self, name: str) -> Value:
        return self.input(name, np.float32, (None, self.network.emb_dim))

    def mask(self, name: str) -> Value:
        """An input of zeros, with minus infinity for each key that a query may not see."""
        return self.input(name, np.float32, (None, None))

    def keys_and_values(self, name: str) -> tuple[Value, Value]:
        heads, size = self.network.num_heads, self.network.head_dim
        return (
            self.input(f"{name}_keys", np.float32, (heads, size, None)),
            self.input(f"{name}_values", np.float32, (heads, None, size)),
        )

    def position_bias(self, stack: str) -> Value:
        """Its input `offsets` holds each key's position, less each query's."""
        offsets = self.input("offsets", np.int64, (None, None))
        buckets = buckets_of(np.arange(-MAX_DISTANCE, MAX_DISTANCE + 1), stack == "encoder")
        by_offset = self._weights[f"{stack}/relpos_bias/rel_embedding"][:, buckets]
        clipped = self.apply("Clip", offsets, -MAX_DISTANCE, MAX_DISTANCE)
        return self.apply("Gather", by_offset, self.apply("Add", clipped, MAX_DISTANCE), axis=1)

    def normed(self, x: Value, path: str) -> Value:
        return self.apply("RMSNormalization", x, self._weights[f"{path}/scale"], epsilon=1e-6)

    def projected(self, x: Value, path: str, *names: str) -> list[Value]:
        return self.products(x, [self._weights[f"{path}/{name}/kernel"] for name in names])

    def heads(self, x: Value, path: str, *names: str) -> list[Value]:
        """Projects `x`, and puts the heads first. Keys come out transposed."""
        shape = [0, self.network.num_heads, self.network.head_dim]
        return [
            self.apply(
                "Transpose",
                self.apply("Reshape", joined, shape),
                perm=(1, 2, 0) if name == "key" else (1, 0, 2),
            )
            for name, joined in zip(names, self.projected(x, path, *names), strict=True)
        ]

    def plus_attention(
        self, x: Value, path: str, queries: Value, keys: Value, values: Value, bias: Value
    ) -> Value:
        scores = self.apply("Add", self.apply("MatMul", queries, keys), bias)
        mixed = self.apply("MatMul", self.apply("Softmax", scores), values)
        joined = self.apply("Reshape", self.apply("Transpose", mixed, perm=(1, 0, 2)), [0, -1])
        return self.apply("Add", x, *self.projected(joined, path, "out"))

    def plus_mlp(self, x: Value, layer: str) -> Value:
        normed = self.normed(x, f"{layer}/pre_mlp_layer_norm")
        gate, linear = self.projected(normed, f"{layer}/mlp", "wi_0", "wi_1")
        hidden = self.apply("Mul", self.apply("Gelu", gate, approximate="tanh"), linear)
        return self.apply("Add", x, *self.projected(hidden, f"{layer}/mlp", "wo"))


def add_encoder(graph: T5Graph) -> None:
    """Encodes one question."""
    x, bias = graph.tokens("embedded"), graph.position_bias("encoder")
    for number in range(graph.network.num_encoder_layers):
        layer = f"encoder/layers_{number}"
        normed = graph.normed(x, f"{layer}/pre_attention_layer_norm")
        queries, keys, values = graph.heads(normed, f"{layer}/attention", "query", "key", "value")
        x = graph.plus_attention(x, f"{layer}/attention", queries, keys, values, bias)
        x = graph.plus_mlp(x, layer)
    graph.output("encoded", graph.normed(x, "encoder/encoder_norm"))


def add_memory(graph: T5Graph) -> None:
    """Gives each decoder layer's keys and values of the encoded questions."""
    encoded = graph.tokens("encoded")
    for number in range(graph.network.num_decoder_layers):
        path = f"decoder/layers_{number}/{_CROSS_ATTENTION}"
        keys, values = graph.heads(encoded, path, "key", "value")
        graph.output(f"memory_{number}_keys", keys)
        graph.output(f"memory_{number}_values", values)


def add_step(graph: T5Graph) -> None:
    """Reads the newest token of each answer. Its outputs are the next `past_*`, then the logits."""
    x, own_question = graph.tokens("embedded"), graph.mask("own_question")
    bias = graph.apply("Add", graph.position_bias("decoder"), graph.mask("own_answer"))
    for number in range(graph.network.num_decoder_layers):
        layer = f"decoder/layers_{number}"
        path = f"{layer}/self_attention"
        normed = graph.normed(x, f"{layer}/pre_self_attention_layer_norm")
        queries, keys, values = graph.heads(normed, path, "query", "key", "value")
        past_keys, past_values = graph.keys_and_values(f"past_{number}")
        keys = graph.apply("Concat", past_keys, keys, axis=2)
        values = graph.apply("Concat", past_values, values, axis=1)
        graph.output(f"next_{number}_keys", keys)
        graph.output(f"next_{number}_values", values)
        x = graph.plus_attention(x, path, queries, keys, values, bias)

        path = f"{layer}/{_CROSS_ATTENTION}"
        normed = graph.normed(x, f"{layer}/pre_cross_attention_layer_norm")
        [queries] = graph.heads(normed, path, "query")
        keys, values = graph.keys_and_values(f"memory_{number}")
        x = graph.plus_attention(x, path, queries, keys, values, own_question)
        x = graph.plus_mlp(x, layer)
    normed = graph.normed(x, "decoder/decoder_norm")
    graph.output("logits", *graph.projected(normed, "decoder", "logits_dense"))
