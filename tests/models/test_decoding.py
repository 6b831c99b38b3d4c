import itertools
import re
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import log_softmax

from anytod.models.decoding import Constraints, Decoding, Generator, Request
from anytod.models.decoding.incremental import Feed, Session, encode
from anytod.models.vocabulary import EOS
from tests.tiny_model import TINY, assert_close, example, random_params, row_logits

BLOCKS = ((5, 6, 7), (8, 9), (10, 11, 12))


class Among:
    """Allows exactly `length` tokens from a set, and then the end."""

    def __init__(self, tokens, length):
        self.tokens, self.length = tokens, length

    def allowed(self):
        return np.isin(np.arange(TINY.vocab_size), self.tokens if self.length else [EOS])

    def after(self, token):
        return Among(self.tokens, self.length - 1)


def generate(requests, max_tokens=12, **options):
    return Generator(TINY, random_params(TINY), Decoding(**options), max_tokens).generate(requests)


def uncached_logits(blocks, tokens):
    return row_logits(TINY, random_params(TINY), example(blocks, (len(blocks) - 1, tokens)))


def test_batched_greedy_decoding_equals_an_uncached_loop():
    free = list(range(3, 128))
    requests = [
        Request(BLOCKS[:2], (), Among(free, 6)),
        Request(((40, 41),), (7, 8, 9), Among(free, 2)),
        Request(BLOCKS, (30,), Among(free, 4)),
        Request(((50,), (51, 52)), (), Among(free, 0)),
    ]
    expected = []
    for request in requests:
        tokens = list(request.prefix)
        for _ in range(request.constraint.length):
            row = uncached_logits(request.blocks, [*tokens, 0])[len(tokens)]
            tokens.append(free[row[free].argmax()])
        expected.append(tuple(tokens[len(request.prefix) :]))
    assert generate(requests, batch_size=2) == expected


@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 1e-4), ("bfloat16", 0.1)])
def test_the_cache_keeps_its_content_as_it_grows(dtype, tolerance):
    from flax.traverse_util import unflatten_dict

    config, tree = replace(TINY, dtype=dtype), unflatten_dict(random_params(TINY), sep="/")
    tokens = tuple(range(3, 73))
    session = Session(config, tree, [encode(config, tree, BLOCKS)])
    _, (cached,) = session.step([Feed(0, 2, (), (0, *tokens[:63]))])
    found, _ = session.step([Feed(0, 2, cached, tokens[63:64])])
    expected = row_logits(TINY, random_params(TINY), example(BLOCKS, (2, tokens)), lengths=(8, 70))
    assert_close(found[0], expected[64], tolerance)


def test_a_wide_beam_finds_the_best_sequence_where_greedy_does_not():
    def log_probability(tokens):
        rows = log_softmax(uncached_logits(BLOCKS, (*tokens, EOS)), axis=1)
        return sum(rows[n, token] for n, token in enumerate((*tokens, EOS)))

    choices = [(n, n + 1, n + 2) for n in range(10, 40, 3)]
    best = [max(itertools.product(some, repeat=3), key=log_probability) for some in choices]
    requests = [Request(BLOCKS, (), Among(list(some), 3)) for some in choices]
    assert generate(requests, beams=27) == best
    assert generate(requests) != best


def test_an_answer_that_does_not_end_is_none():
    assert generate([Request(BLOCKS, (), Among([4], 9))], max_tokens=5) == [None]


@pytest.mark.parametrize("beams", [1, 3])
def test_random_weights_still_follow_the_pattern(small_vocabulary, beams):
    pattern = r"(title|period) = (Emma|two weeks|a/b\.c) \|"
    start = Constraints(small_vocabulary).start(pattern)
    requests = [Request(((n, n + 1),), (), start) for n in (10, 20)]
    for tokens in generate(requests, max_tokens=40, beams=beams):
        assert re.fullmatch(pattern, small_vocabulary.decode(tokens))


def test_every_step_of_t5s_own_tokenisation_is_allowed(t5_vocabulary):
    constraints = Constraints(t5_vocabulary)
    place = constraints.start(r"\[state\] p12=(two weeks|dontcare)")
    for token in (*t5_vocabulary.encode("[state] p12=dontcare"), EOS):
        assert place.allowed()[token]
        assert place.allowed()[EOS] == (token == EOS)
        place = place.after(token)
    assert constraints.start("(a)?").allowed()[EOS]
