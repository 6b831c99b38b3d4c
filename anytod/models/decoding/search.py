"""Beam search for one answer. A beam of one is greedy decoding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from scipy.special import log_softmax

from anytod.models.decoding.constraints import Constraint
from anytod.models.vocabulary import EOS, PAD

_BREVITY_EXPONENT = 0.6  # T5X's default


@dataclass(frozen=True)
class Request:
    blocks: tuple[tuple[int, ...], ...]
    prefix: tuple[int, ...] = ()
    constraint: Constraint | None = None


@dataclass(frozen=True)
class Hypothesis:
    tokens: tuple[int, ...]
    log_probability: float
    constraint: Constraint | None
    cached: tuple[int, ...]
    """The cache entries of what the decoder has read."""
    unread: tuple[int, ...]


class Search:
    def __init__(self, request: Request, beams: int, max_tokens: int) -> None:
        self.live = [Hypothesis((), 0.0, request.constraint, (), (PAD, *request.prefix))]
        self.best: tuple[int, ...] | None = None
        """The best finished answer, without its end token."""
        self._best_score = -np.inf
        self._beams, self._max_tokens = beams, max_tokens

    def advance(
        self, logits: Float[np.ndarray, "live V"], cached: Sequence[tuple[int, ...]]
    ) -> None:
        """Takes what the decoder made of each live hypothesis's unread tokens."""
        candidates = [
            (parent.log_probability + score, parent, entries, token)
            for parent, row, entries in zip(self.live, logits, cached, strict=True)
            for token, score in self._continuations(parent, row)
        ]
        candidates.sort(key=lambda candidate: -candidate[0])
        self.live = []
        for total, parent, entries, token in candidates[: self._beams]:
            length = len(parent.tokens) + 1
            if token == EOS:
                if (score := total / _brevity_penalty(length)) > self._best_score:
                    self.best, self._best_score = parent.tokens, score
            elif length < self._max_tokens:
                constraint = parent.constraint and parent.constraint.after(token)
                tokens = (*parent.tokens, token)
                self.live.append(Hypothesis(tokens, total, constraint, entries, (token,)))
        # Probabilities only fall, so this bounds what a hypothesis can still score.
        reach = _brevity_penalty(self._max_tokens)
        self.live = [one for one in self.live if one.log_probability / reach > self._best_score]

    def _continuations(
        self, parent: Hypothesis, logits: Float[np.ndarray, " V"]
    ) -> list[tuple[int, float]]:
        if parent.constraint:
            tokens = np.flatnonzero(parent.constraint.allowed())
        else:
            tokens = np.arange(len(logits))
        if not len(tokens):
            return []
        if self._beams == 1:
            return [(int(tokens[logits[tokens].argmax()]), 0.0)]
        scores = log_softmax(logits)[tokens]
        best = np.argpartition(-scores, min(self._beams, len(scores)) - 1)[: self._beams]
        return list(zip(tokens[best].tolist(), scores[best].tolist(), strict=True))


def _brevity_penalty(length: int) -> float:
    return float(((5 + length) / 6) ** _BREVITY_EXPONENT)
