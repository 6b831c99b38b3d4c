import itertools
import re
from dataclasses import replace

import numpy as np
import pytest
from flax.traverse_util import unflatten_dict
from scipy.special import log_softmax

from anytod.models.t5.config import Decoding
from anytod.models.t5.decoding import Constraints, Generator, Request
from anytod.models.t5.decoding.encoding import Encodings
from anytod.models.t5.decoding.incremental import Feed, Session
from anytod.models.t5.decoding.memory import Memories
from anytod.weights.vocabulary import EOS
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

    def permits(self, tokens):
        return len(tokens) <= self.length and set(tokens) <= set(self.tokens)


def generator(max_tokens=12, **options):
    decoding = Decoding(half_weights=False, **options)
    return Generator(TINY, random_params(TINY).items(), decoding, max_tokens)


def generate(requests, **options):
    return [best and best.tokens for best in generator(**options).generate(requests)]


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
    config, tree = replace(TINY, dtype=dtype), unflatten_dict(random_params(TINY), sep="/")
    tokens = tuple(range(3, 73))
    session = Session(config, tree, Memories(config, tree).of([Encodings(config, tree).of(BLOCKS)]))
    [first] = session.step([Feed(0, 2, (), (0, *tokens[:63]))])
    [second] = session.step([Feed(0, 2, first.cached, tokens[63:64])])
    expected = row_logits(TINY, random_params(TINY), example(BLOCKS, (2, tokens)), lengths=(8, 70))
    assert_close(second.logits.all(second.first), expected[64], tolerance)


def test_blocks_encoded_one_by_one_equal_those_encoded_at_once(monkeypatch):
    tree = unflatten_dict(random_params(TINY), sep="/")
    blocks = tuple(tuple(range(3 + n, 60 + 9 * n)) for n in range(4))
    whole, growing = Encodings(TINY, tree).of(blocks), Encodings(TINY, tree)
    for count in range(2, 5):
        states = growing.of(blocks[:count]).states
        assert_close(states, whole.states[: len(states)])

    monkeypatch.setattr("anytod.models.t5.decoding.encoding._KEPT_BLOCKS_BYTES", 20_000)
    forgetful = Encodings(TINY, tree)
    forgetful.of(blocks[:3])
    assert_close(forgetful.of(blocks).states, whole.states)


def test_a_memory_built_on_the_last_one_equals_a_fresh_one():
    tree = unflatten_dict(random_params(TINY), sep="/")
    schema, short, long = tuple(range(3, 73)), (80, 81, 82), tuple(range(20, 120))
    encodings, memories = Encodings(TINY, tree), Memories(TINY, tree)
    for blocks in (
        (schema, short),
        (schema, short),
        (schema, short, (90, 91)),
        (schema, (83, 84), (90, 91)),
        (schema,),
        (short, long),
        (short, long, schema),
    ):
        encoded = encodings.of(blocks)
        kept, fresh = memories.of([encoded]), Memories(TINY, tree).of([encoded])
        real = len(encoded.blocks)
        assert kept.blocks.tolist() == fresh.blocks.tolist()
        for (keys, values), expected in zip(kept.layers, fresh.layers, strict=True):
            assert_close(keys[..., :real], expected[0][..., :real])
            assert_close(values[:, :, :real], expected[1][:, :, :real])


def test_guesses_save_steps_and_change_no_answer(monkeypatch):
    steps, step = [], Session.step
    monkeypatch.setattr(Session, "step", lambda *given: steps.append(1) or step(*given))
    requests = [Request(BLOCKS, (n,), Among(list(range(5, 13)), 10)) for n in (20, 30, 40)]

    def run(guess):
        steps.clear()
        decoder = generator(guess=guess)
        return [decoder.generate([one])[0] for one in requests * 2], len(steps)

    (plain, slow), (guessed, quick) = run(False), run(True)
    assert [one.tokens for one in guessed] == [one.tokens for one in plain]
    assert quick < slow
    for draft, most_steps in ((plain[0].tokens, 1), ((99, *plain[0].tokens), 11)):
        steps.clear()
        assert generate([replace(requests[0], draft=draft)]) == [plain[0].tokens]
        assert len(steps) <= most_steps
    chosen, allowed = plain[0].tokens[0], uncached_logits(BLOCKS, (20, 0))[1, 5:13]
    assert_close(guessed[0].probabilities[0], np.exp(log_softmax(allowed))[chosen - 5])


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
