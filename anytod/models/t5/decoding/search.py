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
    """An input to answer, with the prefix that the decoder reads first and any constraint."""

    blocks: tuple[tuple[int, ...], ...]
    prefix: tuple[int, ...] = ()
    constraint: Constraint | None = None
    draft: tuple[int, ...] = ()
    """The first guess at the answer."""
    opening_only: bool = False
    """Ends the answer after its first token."""


@dataclass(frozen=True)
class Generated:
    """A decoded answer, as tokens."""

    tokens: tuple[int, ...]
    probabilities: tuple[float, ...]
    """Each token's probability among the tokens that were allowed when it was chosen."""
    openings: tuple[tuple[int, float], ...]
    """The likeliest first tokens and their probabilities. A constrained answer has none."""


@dataclass(frozen=True)
class Hypothesis(Generated):
    """An answer in the beam, with the state needed to extend it."""

    log_probability: float
    constraint: Constraint | None
    cached: tuple[int, ...]
    """The cache entries of the tokens that the decoder has read."""
    unread: tuple[int, ...]


@dataclass(frozen=True)
class Stepped:
    """The result of one decoder step for one hypothesis."""

    logits: Logits
    first: int
    """The row of `logits` for the next token. One more row follows for each guessed token."""
    cached: tuple[int, ...]
    """The cache entries of all that the decoder has read, the guess included."""


class Search:
    """The beam search for one request, which the caller advances a step at a time."""

    def __init__(self, request: Request, beams: int, max_tokens: int) -> None:
        self.live = [Hypothesis((), (), (), 0.0, request.constraint, (), (PAD, *request.prefix))]
        self.best: Hypothesis | None = None
        """The best finished answer, without its end token."""
        self._best_score = -np.inf
        self._beams, self._max_tokens = beams, max_tokens
        self._opening_only = request.opening_only

    def advance(self, stepped: Sequence[Stepped], guess: tuple[int, ...] = ()) -> None:
        """Extends the live hypotheses by a token, and by one more for each right guessed token."""
        if not (first := self.live[0]).tokens and not first.constraint:
            first_step = stepped[0]
            openings = likeliest(first_step.logits.all(first_step.first))
            self.live = [replace(first, openings=openings)]
            if self._opening_only:
                token, share = openings[0]
                self.best = replace(self.live.pop(), tokens=(token,), probabilities=(share,))
                return
        for accepted, guessed in enumerate((*guess, None)):
            cached = [step.cached[: len(step.cached) - len(guess) + accepted] for step in stepped]
            self._extend(stepped, accepted, cached)
            if not self.live or self.live[0].tokens[-1] != guessed:
                return

    def _extend(
        self, stepped: Sequence[Stepped], accepted: int, cached: Sequence[tuple[int, ...]]
    ) -> None:
        candidates = [
            (parent.log_probability + score, parent, entries, token, share)
            for parent, step, entries in zip(self.live, stepped, cached, strict=True)
            for token, score, share in self._continuations(
                parent, step.logits, step.first + accepted
            )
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
        largest_penalty = brevity_penalty(self._max_tokens)
        self.live = [
            hypothesis
            for hypothesis in self.live
            if hypothesis.log_probability / largest_penalty > self._best_score
        ]

    def _continuations(
        self, parent: Hypothesis, logits: Logits, place: int
    ) -> list[tuple[int, float, float]]:
        """Returns the best next tokens, each with its score and its share of the allowed tokens."""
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
        return list(
            zip(*(column[best].tolist() for column in (tokens, scores, shares)), strict=True)
        )


def brevity_penalty(length: Any) -> Any:
    """Divides a log-probability so that short answers are not favoured. Takes arrays too."""
    return ((5 + length) / 6) ** _BREVITY_EXPONENT
