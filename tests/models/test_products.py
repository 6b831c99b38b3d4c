import jax
import numpy as np

from anytod.models.products import attend, widen
from tests.tiny_model import assert_close


def assert_same_gradients(ours, plain, *shapes):
    rng = np.random.default_rng(0)
    arrays = [rng.normal(size=shape).astype("f4") for shape in shapes]
    (found, pull_ours), (expected, pull_plain) = jax.vjp(ours, *arrays), jax.vjp(plain, *arrays)
    assert_close(found, expected)
    seed = rng.normal(size=expected.shape).astype("f4")
    for one, other in zip(pull_ours(seed), pull_plain(seed), strict=True):
        assert_close(one, other)


def test_attention_has_the_gradients_that_jax_derives():
    def plain(queries, keys, values, bias):
        return jax.nn.softmax(queries @ keys.mT + bias) @ values

    assert_same_gradients(attend, plain, (2, 3, 5, 4), (2, 3, 7, 4), (2, 3, 7, 4), (2, 3, 5, 7))


def test_widening_has_the_gradients_that_jax_derives():
    assert_same_gradients(widen, lambda x, up: x @ up, (2, 5, 3), (3, 8))
