"""BERT with attention to a graph, a classifier, or both."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from flax.traverse_util import flatten_dict, unflatten_dict
from jaxtyping import Array, Float, Int

from anytod.devices.network import Network, Params
from anytod.models.sam.attention import IMPOSSIBLE, Texts, node_attention
from anytod.models.sam.bert import PAD, Affine, Bert
from anytod.models.sam.config import SamConfig
from anytod.models.stacks import PLAIN, Stack
from anytod.settings import Step


class Beliefs(NamedTuple):
    """The log-probabilities of graph nodes and of actions. A part that the model lacks is None."""

    nodes: Float[Array, "T U"] | None
    classes: Float[Array, "T A"] | None
    """The classifier's output. With a graph, a gate splits the probability with `nodes`."""
    attention: Float[Array, "T U"] | None
    """The attention over the nodes, before the gate scales it."""


class Sam(nn.Module):
    """Encodes conversations and graph nodes with one BERT, and scores the next action."""

    config: SamConfig
    stack: Stack = PLAIN

    def setup(self) -> None:
        self.bert = Bert(self.config, self.stack)
        self.classifier = Affine(self.config.num_actions)
        self.gate = Affine(1)

    def encode(self, tokens: Int[Array, "B L"]) -> Texts:
        return Texts(*self.bert(tokens), tokens != PAD)

    def believe(self, contexts: Texts, nodes: Texts | None) -> Beliefs:
        attention = node_attention(self.config, contexts, nodes) if nodes else None
        if not self.config.classifier:
            return Beliefs(attention, None, attention)
        classes = jax.nn.log_softmax(self.classifier(contexts.pooled))
        if attention is None:
            return Beliefs(None, classes, None)
        gate = self.gate(contexts.pooled)
        return Beliefs(attention + nn.log_sigmoid(gate), classes + nn.log_sigmoid(-gate), attention)

    def __call__(self, contexts: Int[Array, "T N"], nodes: Int[Array, "U M"]) -> Beliefs:
        return self.believe(
            self.encode(contexts), self.encode(nodes) if self.config.graph else None
        )


def bound(
    config: SamConfig, params: Params, dropout_key: Array | None = None, stack: Stack = PLAIN
) -> Sam:
    rngs = {} if dropout_key is None else {"dropout": dropout_key}
    return Sam(config, stack).bind({"params": unflatten_dict(params, sep="/")}, rngs=rngs)


@dataclass(frozen=True)
class SamNetwork(Network):
    """SAM as the train step sees it. BERT fits on one device, so no axes are sharded."""

    config: SamConfig

    def init_params(self, key: Array) -> Params:
        tokens = jnp.ones((1, 1), jnp.int32)
        return flatten_dict(Sam(self.config).init(key, tokens, tokens)["params"], sep="/")

    def is_trained(self, name: str) -> bool:
        return not (self.config.frozen_word_embeddings and name == "bert/words/embedding")

    def loss(
        self, params: Params, batch: Mapping[str, Array], key: Array, step: Step
    ) -> Float[Array, ""]:
        config, stack = self.config, Stack(step.rematerialize, step.scan_layers)

        def row_loss(row: Mapping[str, Array], key: Array) -> Array:
            beliefs = bound(config, params, key, stack)(row["context_tokens"], row["node_tokens"])
            return jnp.sum(turn_losses(config, beliefs, row) * row["weights"])

        return jnp.sum(jax.vmap(row_loss)(batch, jax.random.split(key, len(batch["weights"]))))


def turn_losses(config: SamConfig, beliefs: Beliefs, row: Mapping[str, Array]) -> Float[Array, "T"]:
    """Equations 8 and 9: an action's probability sums over its nodes and its class."""
    ways = []
    if beliefs.nodes is not None:
        ways.append(jnp.where(row["right_nodes"], beliefs.nodes, IMPOSSIBLE))
    if beliefs.classes is not None:
        ways.append(jnp.take_along_axis(beliefs.classes, row["actions"][:, None], axis=1))
    losses = -jax.nn.logsumexp(jnp.concatenate(ways, axis=1), axis=1)
    if config.user_loss_weight and beliefs.attention is not None:
        not_taken = jnp.log1p(-jnp.minimum(jnp.exp(beliefs.attention), 1 - 1e-6))
        by_node = jnp.where(row["user_nodes"], beliefs.attention, not_taken)
        losses -= config.user_loss_weight * by_node.sum(axis=1) * row["user_nodes"].any(axis=1)
    return losses
