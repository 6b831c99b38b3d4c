"""Guesses an answer's next tokens, so that one step can check several.

A step of a few tokens costs little more than a step of one, and answers mostly copy names from the
schema and values from the conversation. A wrong guess is dropped, and changes no answer.
"""

import itertools
from collections.abc import Iterator, Sequence

import cachetools

from anytod.models.t5.decoding.search import Hypothesis, Request
from anytod.weights.vocabulary import EOS, PAD

_TRIES, _MOST_DRAFTED = 6, 12


class Guesser:
    """Guesses from the request's draft, its input and the answers that came before."""

    def __init__(self) -> None:
        self._next_tokens = cachetools.LRUCache[tuple[int, ...], int](1 << 14)
        """Maps one or two tokens to the token that last followed them in an answer."""

    def learn(self, answer: Sequence[int]) -> None:
        tokens = (PAD, *answer, EOS)
        for end in range(1, len(tokens)):
            self._next_tokens[tokens[max(end - 2, 0) : end]] = tokens[end]
            self._next_tokens[tokens[end - 1 : end]] = tokens[end]

    def guess(self, request: Request, hypothesis: Hypothesis, most: int) -> tuple[int, ...]:
        if request.draft and not hypothesis.tokens:  # This step reads the prefix, so it is wide.
            return request.draft[:_MOST_DRAFTED]
        source = (*request.prefix, *itertools.chain(*reversed(request.blocks)))
        guess: tuple[int, ...] = ()
        while len(guess) < most:
            last = (PAD, *request.prefix[-2:], *hypothesis.tokens[-2:], *guess)[-2:]
            tried = itertools.islice(self._candidates(last, source), _TRIES)
            constraint = hypothesis.constraint
            fitting = (
                candidate
                for candidate in tried
                if not constraint or constraint.permits((*guess, candidate))
            )
            if (token := next(fitting, EOS)) == EOS:
                break
            guess += (token,)
        return guess

    def _candidates(self, last: tuple[int, ...], source: tuple[int, ...]) -> Iterator[int]:
        ends = list(_ends_of(last[-1], source))
        if last in self._next_tokens:
            yield self._next_tokens[last]
        yield from (source[end] for end in ends if source[end - 2 : end] == last)
        yield from (source[end] for end in ends[:3])
        if last[-1:] in self._next_tokens:
            yield self._next_tokens[last[-1:]]


def _ends_of(token: int, source: tuple[int, ...]) -> Iterator[int]:
    """Yields the index just after each occurrence of the token, if another token follows."""
    end = 0
    for _ in range(source[:-1].count(token)):
        yield (end := source.index(token, end) + 1)
