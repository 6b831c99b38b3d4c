"""Beam search for one answer. A beam of one is greedy decoding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import log_softmax, softmax

from anytod.models.t5.decoding.constraints import Constraint
from anytod.models.t5.decoding.scoring import Logits
from anytod.models.t5.openings import likeliest
from anytod.weights.vocabulary import EOS, PAD

_BREVITY_EXPONENT = 0.6  # T5X's default


@dataclass(frozen=True)
class Request:
    blocks: tuple[tuple[int, ...], ...]
    prefix: tuple[int, ...] = ()
    constraint: Constraint | None = None
    draft: tuple[int, ...] = ()
    """The first guess at the answer."""
    opening_only: bool = False
    """Ends the answer after its first token."""


@dataclass(frozen=True)
class Generated:
    tokens: tuple[int, ...]
    probabilities: tuple[float, ...]
    """Of each token, among those that were allowed when it was chosen."""
    openings: tuple[tuple[int, float], ...]
    """With no constraint, the likeliest first tokens and their probabilities."""


@dataclass(frozen=True)
class Hypothesis(Generated):
    log_probability: float
    constraint: Constraint | None
    cached: tuple[int, ...]
    """The cache entries of what the decoder has read."""
    unread: tuple[int, ...]


@dataclass(frozen=True)
class Stepped:
    logits: Logits
    first: int
    """The place in `logits` of the next token's. Those after each guessed token follow."""
    cached: tuple[int, ...]
    """The cache entries of all that the decoder has read, the guess included."""


class Search:
    def __init__(self, request: Request, beams: int, max_tokens: int) -> None:
        self.live = [Hypothesis((), (), (), 0.0, request.constraint, (), (PAD, *request.prefix))]
        self.best: Hypothesis | None = None
        """The best finished answer, without its end token."""
        self._best_score = -np.inf
        self._beams, self._max_tokens = beams, max_tokens
        self._opening_only = request.opening_only

    def advance(self, stepped: Sequence[Stepped], guess: tuple[int, ...] = ()) -> None:
        """Takes what the decoder made of each live hypothesis, for as long as the guess holds."""
        if not (first := self.live[0]).tokens and not first.constraint:
            openings = likeliest(stepped[0].logits.all(stepped[0].first))
            self.live = [replace(first, openings=openings)]
            if self._opening_only:
                token, share = openings[0]
                self.best = replace(self.live.pop(), tokens=(token,), probabilities=(share,))
                return
        for right, guessed in enumerate((*guess, None)):
            cached = [one.cached[: len(one.cached) - len(guess) + right] for one in stepped]
            self._extend(stepped, right, cached)
            if not self.live or self.live[0].tokens[-1] != guessed:
                return

    def _extend(
        self, stepped: Sequence[Stepped], right: int, cached: Sequence[tuple[int, ...]]
    ) -> None:
        candidates = [
            (parent.log_probability + score, parent, entries, token, share)
            for parent, one, entries in zip(self.live, stepped, cached, strict=True)
            for token, score, share in self._continuations(parent, one.logits, one.first + right)
        ]
        candidates.sort(key=lambda candidate: -candidate[0])
        self.live = []
        for total, parent, entries, token, share in candidates[: self._beams]:
            length = len(parent.tokens) + 1
            if token == EOS:
                if (score := total / brevity_penalty(length)) > self._best_score:
                    self.best, self._best_score = parent, score
            elif length < self._max_tokens:
                constraint = parent.constraint and parent.constraint.after(token)
                tokens, shares = (*parent.tokens, token), (*parent.probabilities, share)
                self.live.append(
                    Hypothesis(
                        tokens, shares, parent.openings, total, constraint, entries, (token,)
                    )
                )
        # Probabilities only fall, so this bounds what a hypothesis can still score.
        reach = brevity_penalty(self._max_tokens)
        self.live = [one for one in self.live if one.log_probability / reach > self._best_score]

    def _continuations(
        self, parent: Hypothesis, logits: Logits, place: int
    ) -> list[tuple[int, float, float]]:
        """Tokens, each with its score and its probability among those allowed."""
        if parent.constraint:
            tokens = np.flatnonzero(parent.constraint.allowed())
        else:
            tokens = np.arange(len(logits.all(place)))
        if not len(tokens):
            return []
        shares = softmax(logits.of(place, tokens))
        if self._beams == 1:
            return [(int(tokens[shares.argmax()]), 0.0, float(shares.max()))]
        scores = log_softmax(logits.all(place))[tokens]
        best = np.argpartition(-scores, min(self._beams, len(scores)) - 1)[: self._beams]
        return list(zip(*(one[best].tolist() for one in (tokens, scores, shares)), strict=True))


def brevity_penalty(length: Any) -> Any:
    """Of a number, or of an array of them."""
    return ((5 + length) / 6) ** _BREVITY_EXPONENT
