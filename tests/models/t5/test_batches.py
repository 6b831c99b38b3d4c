"""Decoding on the devices, against the search on the host and an uncached loop."""

import re
from dataclasses import replace

import numpy as np
import pytest

from anytod.models.t5.config import Decoding
from anytod.models.t5.decoding import BatchGenerator, Constraints, Generator, Request
from anytod.weights.vocabulary import EOS
from tests.tiny_model import TINY, example, random_params, row_logits

PLAIN = replace(TINY, age_bias=False)
LIMIT = 12
PATTERN = r"(title|period) = (Emma|two weeks|a/b\.c) \|"
INPUTS = [(*range(3 + 7 * n, 5 + 9 * n), EOS) for n in range(9)]


@pytest.fixture(scope="module")
def params():
    """The end takes the place of a token that some answers have."""
    head = random_params(PLAIN)["decoder/logits_dense/kernel"].copy()
    head[:, EOS] = 1.05 * head[:, 118]
    return random_params(PLAIN) | {"decoder/logits_dense/kernel": head}


def on_devices(params, beams=1):
    return BatchGenerator(PLAIN, params.items(), Decoding(beams=beams), 24, LIMIT)


def test_greedy_answers_equal_an_uncached_loop_and_come_back_cut(params):
    expected = []
    for inputs in INPUTS:
        tokens = []
        while len(tokens) < LIMIT and EOS not in tokens:
            logits = row_logits(PLAIN, params, example((inputs,), (0, [*tokens, 0])))
            tokens.append(int(logits[len(tokens)].argmax()))
        expected.append(tuple(token for token in tokens if token != EOS))
    assert {len(one) == LIMIT for one in expected} == {True, False}
    assert on_devices(params).generate_tokens(INPUTS) == expected


@pytest.mark.parametrize("beams", [1, 3])
def test_answers_and_probabilities_equal_those_of_the_host(params, small_vocabulary, beams):
    start = Constraints(small_vocabulary).start(PATTERN)
    requests = [
        Request((inputs,), **options)
        for inputs in INPUTS
        for options in ({}, {"opening_only": True}, {"constraint": start})
    ]
    found = on_devices(params, beams).generate(requests)
    expected = Generator(PLAIN, params.items(), Decoding(beams=beams), LIMIT).generate(requests)
    assert [one and one.tokens for one in found] == [one and one.tokens for one in expected]
    for ours, theirs in zip(filter(None, found), filter(None, expected), strict=True):
        np.testing.assert_allclose(ours.probabilities, theirs.probabilities, atol=1e-4)
        np.testing.assert_allclose(ours.openings, theirs.openings, atol=1e-4)
    constrained = [small_vocabulary.decode(one.tokens) for one in found[2::3] if one]
    assert constrained
    assert all(re.fullmatch(PATTERN, text) for text in constrained)


class AnythingBut:
    def __init__(self, token, asked):
        self.token, self.asked = token, asked

    def permits(self, tokens):
        return self.token not in tokens

    accepts = permits

    def allowed(self):
        self.asked.add(self)
        return np.arange(PLAIN.vocab_size) != self.token

    def after(self, token):
        return self


def test_only_rows_that_break_their_constraint_are_decoded_again(params):
    generator, asked = on_devices(params), set()
    free = generator.generate_tokens(INPUTS)
    banned = next(tokens[0] for tokens in free if tokens)
    requests = [Request((inputs,), (), AnythingBut(banned, asked)) for inputs in INPUTS]
    answers = generator.generate(requests)
    assert [one.constraint in asked for one in requests] == [banned in one for one in free]
    assert 0 < len(asked) < len(INPUTS)
    assert all(banned not in one.tokens for one in answers if one)


def test_an_input_over_the_limit_is_read_whole(params):
    inputs = (*range(3, 73), EOS)
    [found] = on_devices(params).generate([Request((inputs,), opening_only=True)])
    logits = row_logits(PLAIN, params, example((inputs,), (0, [0])), lengths=(71, 1))[0]
    assert found.probabilities[0] == pytest.approx(1 / np.exp(logits - logits.max()).sum(), 1e-3)
