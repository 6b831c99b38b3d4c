import jax
import jax.numpy as jnp
import numpy as np

from anytod.models.products import attend, project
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


def test_a_projection_has_the_gradients_that_jax_derives():
    assert_same_gradients(project, jnp.matmul, (2, 5, 3), (3, 8))
    assert_same_gradients(project, jnp.matmul, (2, 5, 8), (8, 3))


def test_bfloat16_precision_rounds_the_factors_and_not_the_sum():
    x, matrix = np.full((1, 257), 1.001, "f4"), np.ones((257, 1), "f4")
    assert project(x, matrix)[0, 0] > 257.2
    with jax.default_matmul_precision("bfloat16"):
        assert project(x, matrix)[0, 0] == 257  # bfloat16 holds neither 1.001 nor 257.
