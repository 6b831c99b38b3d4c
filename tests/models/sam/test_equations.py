"""SAM's equations on an example that is small enough to work out with fractions.

Vectors have one dimension, and a node's are logarithms, so exp(h·s) is a whole power:

    context  h = 1, 2        node 0  e^s = 2, 3        node 1  e^s = 1        node 2  e^s = 4

                 node 0        node 1   node 2   sum
    h = 1        2 + 3 = 5     1        4        10
    h = 2        4 + 9 = 13    1        16       30
"""

import jax
import numpy as np
import pytest

from anytod.models.sam.attention import Texts, node_attention
from anytod.models.sam.config import SamConfig
from anytod.models.sam.network import Beliefs, bound, turn_losses

# Each 99 is at a padded position.
CONTEXTS = Texts(np.array([[[1.0], [2], [99]]]), np.array([[2.0]]), np.array([[1, 1, 0]], bool))
NODES = Texts(
    np.log([[[2.0], [3]], [[1], [99]], [[4], [99]], [[99], [99]]]),
    np.log([[1.0], [2], [3], [99]]),
    np.array([[1, 1], [1, 0], [1, 0], [0, 0]], bool),
)
JOINT = [18 / 40, 2 / 40, 20 / 40, 0]
# Nodes 0 and 1 lead to the gold action, which is class 1. The user's action was node 0.
ROW = {
    "right_nodes": np.array([[1, 1, 0, 0]]),
    "actions": np.array([1]),
    "user_nodes": np.array([[1, 0, 0, 0]]),
}


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        (SamConfig(softmax="joint"), JOINT),
        (
            SamConfig(softmax="per_token"),
            [(5 / 10 + 13 / 30) / 2, (1 / 10 + 1 / 30) / 2, (4 / 10 + 16 / 30) / 2, 0],
        ),
        (SamConfig(word_attention=False), [1 / 14, 4 / 14, 9 / 14, 0]),
    ],
    ids=["the paper", "the authors' code", "sentences"],
)
def test_attention(config, expected):
    np.testing.assert_allclose(np.exp(node_attention(config, CONTEXTS, NODES)), [expected], 1e-5)


def loss_of(config, row=ROW):
    attention = node_attention(config, CONTEXTS, NODES)
    return float(turn_losses(config, Beliefs(attention, None, attention), row)[0])


def test_an_action_has_the_probability_of_all_nodes_that_lead_to_it():
    assert loss_of(SamConfig(softmax="joint")) == pytest.approx(-np.log(20 / 40), 1e-5)


def test_sam_user_adds_a_binary_loss_for_each_node():
    config, binary = (
        SamConfig(softmax="joint", user_loss_weight=2.0),
        -np.log(18 / 40 * 38 / 40 * 20 / 40),
    )
    assert loss_of(config) == pytest.approx(-np.log(1 / 2) + 2 * binary, 1e-5)
    unlabelled = ROW | {"user_nodes": np.zeros((1, 4), int)}
    assert loss_of(config, unlabelled) == pytest.approx(-np.log(1 / 2), 1e-5)


@pytest.mark.parametrize(("graph", "expected"), [("user", 3 / 4 / 2 + 1 / 4 * 0.9), (None, 0.9)])
def test_a_gate_mixes_the_classifier_in(graph, expected):
    config = SamConfig(graph=graph, softmax="joint", classifier=True, num_actions=2)
    params = {
        "classifier/kernel": np.log([[1.0, 3.0]]),  # squared by the context: 1 to 9
        "classifier/bias": np.zeros(2),
        "gate/kernel": np.zeros((1, 1)),
        "gate/bias": np.log([3.0]),  # 3 to 1 for the graph
    }
    beliefs = bound(config, params).believe(CONTEXTS, NODES if graph else None)
    assert np.exp(-turn_losses(config, beliefs, ROW)[0]) == pytest.approx(expected, 1e-5)


def test_padding_gives_finite_gradients():
    config = SamConfig(user_loss_weight=1.0)

    def loss(words):
        empty = Texts(words, CONTEXTS.pooled, np.zeros((1, 3), bool))
        attention = node_attention(config, empty, NODES)
        nothing = {name: np.zeros_like(array) for name, array in ROW.items()}
        return 0 * turn_losses(config, Beliefs(attention, None, attention), nothing).sum()

    np.testing.assert_array_equal(jax.grad(loss)(CONTEXTS.words), 0)
