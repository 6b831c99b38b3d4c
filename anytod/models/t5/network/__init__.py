"""T5 1.1, with T5X's parameter names."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import flax.linen as nn
import jax
import jax.numpy as jnp
from flax.traverse_util import flatten_dict, unflatten_dict
from jax.sharding import PartitionSpec
from jaxtyping import Array, Float, Int

from anytod.devices.network import Params
from anytod.models.products import mask_bias
from anytod.models.stacks import PLAIN, Stack
from anytod.models.t5.config import T5Config
from anytod.models.t5.network import biases
from anytod.models.t5.network.layers import (
    Attention,
    Dense,
    Dropout,
    KeysValues,
    Mlp,
    RmsNorm,
    constrain,
)

FEATURES = (
    "encoder_input_tokens",
    "encoder_segment_ids",
    "encoder_blocks",
    "decoder_input_tokens",
    "decoder_segment_ids",
    "decoder_positions",
    "decoder_blocks",
)
"""The features of a packed batch. In a format without blocks, the `*_blocks` are all zero."""


class EncoderLayer(nn.Module):
    config: T5Config

    def setup(self) -> None:
        self.pre_attention_layer_norm = RmsNorm(self.config)
        self.attention = Attention(self.config)
        self.pre_mlp_layer_norm = RmsNorm(self.config)
        self.mlp = Mlp(self.config)
        self.dropout = Dropout(self.config)

    def keys_values(self, x: Float[Array, "B S D"]) -> KeysValues:
        return self.attention.keys_values(self.pre_attention_layer_norm(x))

    def __call__(
        self, x: Float[Array, "B T D"], memory: KeysValues, bias: Float[Array, "B H T S"]
    ) -> Float[Array, "B T D"]:
        x += self.dropout(self.attention(self.pre_attention_layer_norm(x), memory, bias))
        return constrain(x + self.dropout(self.mlp(self.pre_mlp_layer_norm(x))))

    def whole(self, x: Float[Array, "B S D"], bias: Array) -> Float[Array, "B S D"]:
        return self(x, self.keys_values(x), bias)


class DecoderLayer(nn.Module):
    config: T5Config

    def setup(self) -> None:
        self.pre_self_attention_layer_norm = RmsNorm(self.config)
        self.self_attention = Attention(self.config)
        self.pre_cross_attention_layer_norm = RmsNorm(self.config)
        self.encoder_decoder_attention = Attention(self.config)
        self.age_bias = biases.AgeBias(self.config)
        self.pre_mlp_layer_norm = RmsNorm(self.config)
        self.mlp = Mlp(self.config)
        self.dropout = Dropout(self.config)

    def own_keys_values(self, y: Float[Array, "B T D"]) -> KeysValues:
        return self.self_attention.keys_values(self.pre_self_attention_layer_norm(y))

    def input_keys_values(self, encoded: Float[Array, "B S D"]) -> KeysValues:
        return self.encoder_decoder_attention.keys_values(encoded)

    def attend_to_self(
        self, y: Float[Array, "B T D"], memory: KeysValues, bias: Float[Array, "B H T C"]
    ) -> Float[Array, "B T D"]:
        normed = self.pre_self_attention_layer_norm(y)
        return y + self.dropout(self.self_attention(normed, memory, bias))

    def attend_to_input_then_mlp(
        self,
        y: Float[Array, "B T D"],
        memory: KeysValues,
        mask: Float[Array, "B 1 T S"],
        ages: Int[Array, "B T S"],
    ) -> Float[Array, "B T D"]:
        bias = mask + self.age_bias(ages) if self.config.age_bias else mask
        normed = self.pre_cross_attention_layer_norm(y)
        y += self.dropout(self.encoder_decoder_attention(normed, memory, bias))
        return constrain(y + self.dropout(self.mlp(self.pre_mlp_layer_norm(y))))

    def whole(
        self, y: Float[Array, "B T D"], own_bias: Array, encoded: Array, mask: Array, ages: Array
    ) -> Float[Array, "B T D"]:
        y = self.attend_to_self(y, self.own_keys_values(y), own_bias)
        return self.attend_to_input_then_mlp(y, self.input_keys_values(encoded), mask, ages)


class Encoder(nn.Module):
    config: T5Config
    stack: Stack

    def setup(self) -> None:
        self.relpos_bias = biases.RelativeBias(self.config, bidirectional=True)
        frozen = replace(self.config, lora_rank=0)
        self.layers = [
            EncoderLayer(frozen if number < frozen.frozen_encoder_layers else self.config)
            for number in range(self.config.num_encoder_layers)
        ]
        self.encoder_norm = RmsNorm(self.config)
        self.dropout = Dropout(self.config)

    def __call__(
        self, x: Float[Array, "B S D"], segments: Int[Array, "B S"], blocks: Int[Array, "B S"]
    ) -> Float[Array, "B S D"]:
        bias = mask_bias(biases.visible_blocks(segments, blocks, segments, blocks))
        bias += self.relpos_bias.within_row(segments.shape[1])
        x = self.stack.run(self.layers, self.dropout(x), bias)
        return self.dropout(self.encoder_norm(x))


class Decoder(nn.Module):
    config: T5Config
    stack: Stack

    def setup(self) -> None:
        config = self.config
        self.relpos_bias = biases.RelativeBias(config, bidirectional=False)
        self.layers = [DecoderLayer(config) for _ in range(config.num_decoder_layers)]
        self.decoder_norm = RmsNorm(config)
        self.logits_dense = Dense(config, config.vocab_size, ("embed", "vocab"), adaptable=False)
        self.dropout = Dropout(config)

    def __call__(
        self, y: Float[Array, "B T D"], encoded: Float[Array, "B S D"], batch: Mapping[str, Array]
    ) -> Float[Array, "B T V"]:
        own_bias = mask_bias(biases.visible_targets(batch["decoder_positions"]))
        own_bias += self.relpos_bias.within_row(y.shape[1])
        mask = mask_bias(
            biases.visible_blocks(
                batch["decoder_segment_ids"],
                batch["decoder_blocks"],
                batch["encoder_segment_ids"],
                batch["encoder_blocks"],
            )
        )
        ages = biases.block_ages(batch["decoder_blocks"], batch["encoder_blocks"])
        y = self.stack.run(self.layers, self.dropout(y), own_bias, encoded, mask, ages)
        return self.logits_dense(self.dropout(self.decoder_norm(y))).astype(jnp.float32)


class T5(nn.Module):
    config: T5Config
    stack: Stack = PLAIN

    def setup(self) -> None:
        config = self.config
        init = nn.with_logical_partitioning(nn.initializers.normal(1.0), ("vocab", "embed"))
        self.token_embedder = nn.Embed(
            config.vocab_size, config.emb_dim, dtype=config.dtype, embedding_init=init
        )
        self.encoder = Encoder(config, self.stack)
        self.decoder = Decoder(config, self.stack)

    def __call__(self, batch: Mapping[str, Array]) -> Float[Array, "B T V"]:
        inputs = constrain(self.token_embedder(batch["encoder_input_tokens"]))
        encoded = self.encoder(inputs, batch["encoder_segment_ids"], batch["encoder_blocks"])
        targets = constrain(self.token_embedder(batch["decoder_input_tokens"]))
        return self.decoder(targets, encoded, batch)


def _init_with_axes(config: T5Config, key: Array) -> Params:
    batch = dict.fromkeys(FEATURES, jnp.zeros((1, 1), jnp.int32))
    return flatten_dict(T5(config).init(key, batch)["params"], sep="/")


def logits(
    config: T5Config,
    params: Params,
    batch: Mapping[str, Array],
    dropout_key: Array | None = None,
    stack: Stack = PLAIN,
) -> Float[Array, "B T V"]:
    rngs = {} if dropout_key is None else {"dropout": dropout_key}
    return T5(config, stack).bind({"params": unflatten_dict(params, sep="/")}, rngs=rngs)(batch)


def loss(
    config: T5Config,
    params: Params,
    batch: Mapping[str, Array],
    key: Array,
    stack: Stack,
    z_loss: float,
) -> Float[Array, ""]:
    """The cross-entropy plus the z-loss, summed over the target tokens."""
    scores = logits(config, params, batch, key, stack)
    log_z = jax.nn.logsumexp(scores, axis=-1)
    right = jnp.take_along_axis(scores, batch["decoder_target_tokens"][..., None], -1)[..., 0]
    return jnp.sum((log_z - right + z_loss * log_z**2) * batch["decoder_loss_weights"])


def init_params(config: T5Config, key: Array) -> Params:
    params: Params = nn.unbox(_init_with_axes(config, key))
    return params


def param_shapes(config: T5Config) -> Params:
    """The shape and type of each parameter. Allocates nothing."""
    return {name: boxed.value for name, boxed in _named_shapes(config).items()}


def param_axes(config: T5Config) -> Params:
    """Each parameter's logical axis names. Allocates nothing."""
    return {name: PartitionSpec(*boxed.names) for name, boxed in _named_shapes(config).items()}


@lru_cache(maxsize=32)
def _named_shapes(config: T5Config) -> Params:
    """Cached, since tracing a large network takes seconds and a run asks several times."""
    named: Params = jax.eval_shape(lambda: _init_with_axes(config, jax.random.key(0)))
    return named
