import math
from dataclasses import replace

import jax
import numpy as np
import pytest

from anytod.data.batching import to_batch
from anytod.errors import InputError
from anytod.models.t5 import network as t5
from anytod.models.t5.config import T5Config
from anytod.models.t5.network import lora
from tests.tiny_model import TINY, assert_close, example, logits, random_params, row_logits

BLOCKS = [(5, 6, 7), (8, 9), (10, 11, 12)]
ANSWER = (20, 21, 1)
ADAPTED = replace(TINY, lora_rank=2)


def test_a_dialogue_in_one_pass_equals_its_turns_alone():
    params = random_params(TINY)
    neighbour = example([(30, 31)], (0, (32, 1)))
    together = row_logits(TINY, params, neighbour, example(BLOCKS, (1, ANSWER), (2, ANSWER)))
    first = row_logits(TINY, params, example(BLOCKS[:2], (1, ANSWER)))[:3]
    second = row_logits(TINY, params, example(BLOCKS, (2, ANSWER)))[:3]
    assert_close(together[2:8], np.concatenate([first, second]))
    assert np.abs(first - second).max() > 0.01


def test_the_age_bias_acts_on_the_blocks_of_that_age():
    def change_made_by_the_newest_block(age):
        table = np.tile(-1e9 * (np.arange(5) == age), (2, 1)).astype("f4")
        params = {n: table if "age_bias" in n else p for n, p in random_params(TINY).items()}
        one, other = (
            row_logits(TINY, params, example([*BLOCKS[:2], last], (2, ANSWER)))[:3]
            for last in [(10, 11), (40, 41)]
        )
        return np.abs(one - other).max()

    assert [change_made_by_the_newest_block(age) < 1e-5 for age in (0, 1, 2)] == [
        False,
        True,
        False,
    ]


def test_merged_lora_has_the_same_logits_and_gradients():
    batch = to_batch([[example(BLOCKS, (2, ANSWER))]], (8, 3))
    params = random_params(ADAPTED)

    def direct(params):
        return t5.logits(ADAPTED, params, batch).std()

    def merged(params):
        folded = dict(lora.folded(params.items(), params))
        return t5.logits(replace(ADAPTED, lora_rank=0), folded, batch).std()

    found, expected = (jax.jit(jax.value_and_grad(f))(params) for f in (direct, merged))
    assert_close(found[0], expected[0])
    for part in ("lora_a", "lora_b"):
        name = f"encoder/layers_0/mlp/wi_0/{part}"
        assert_close(found[1][name], expected[1][name], 1e-3)


def test_dropout_needs_a_key():
    config, params = replace(TINY, dropout_rate=0.5), random_params(TINY)
    batch = to_batch([[example(BLOCKS, (2, ANSWER))]], (24, 16))
    plain = logits(TINY, params, batch)
    assert_close(logits(config, params, batch), plain)
    assert np.abs(logits(config, params, batch, jax.random.key(0)) - plain).max() > 0.1


def test_xxl_has_the_published_size():
    shapes = t5.param_shapes(T5Config(32128, 4096, 64, 64, 10240, 24, 24))
    assert sum(math.prod(leaf.shape) for leaf in shapes.values()) == 11_135_332_352


def test_float16_is_refused():
    with pytest.raises(InputError, match=r"T5Config\.dtype is 'float16'.*'bfloat16'"):
        T5Config(dtype="float16")
