"""A stand-in model, and batches for it."""

from functools import cache

import jax
import numpy as np

from anytod.data.batching import to_batch
from anytod.data.examples import Example
from anytod.models.t5 import network as t5
from anytod.models.t5.config import T5Config

TINY = T5Config(128, 16, 2, 8, 24, 2, 2, age_bias=True)

logits = jax.jit(t5.logits, static_argnums=0)


@cache
def random_params(config):
    """No parameter is zero or one, so each of them matters."""
    rng = np.random.default_rng(0)
    shapes = t5.param_shapes(config)
    return {name: rng.normal(0, 0.5, leaf.shape).astype("f4") for name, leaf in shapes.items()}


def example(blocks, *answers):
    """Each answer is the newest block that it sees, and its tokens."""
    inputs = [(token, number) for number, block in enumerate(blocks) for token in block]
    targets = [(token, seen, n, 1) for seen, tokens in answers for n, token in enumerate(tokens)]
    return Example(np.array(inputs), np.array(targets))


def row_logits(config, params, *examples, lengths=(24, 16)):
    return np.asarray(logits(config, params, to_batch([examples], lengths)))[0]


def assert_close(found, expected, tolerance=1e-4):
    """Relative to the largest expected value."""
    assert np.abs(np.asarray(found) - expected).max() <= tolerance * np.abs(expected).max()
