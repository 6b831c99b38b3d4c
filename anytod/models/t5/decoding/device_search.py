"""The beam search of `search.py`, in arrays of fixed shape. A beam of one is greedy decoding.

Axes: B row, N hypothesis, T position in the answer, V token.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from anytod.models.t5.decoding.search import brevity_penalty
from anytod.weights.vocabulary import EOS, PAD


class Best(NamedTuple):
    """Each row's answer, with its end token if it got that far."""

    tokens: Int[Array, "B T"]
    probabilities: Float[Array, "B T"]
    length: Int[Array, " B"]
    score: Float[Array, " B"]


class Beams(NamedTuple):
    """The state of the search: each row's hypotheses, and its best answer so far."""

    limits: Int[Array, " B"]
    """The most tokens of each row's answer. Zero for a row that only pads the batch."""
    tokens: Int[Array, "B N T"]
    probabilities: Float[Array, "B N T"]
    """Each token's probability among the tokens that were allowed at its step."""
    totals: Float[Array, "B N"]
    """Each hypothesis's log-probability, or minus infinity once it is no longer live."""
    newest: Int[Array, "B N"]
    parents: Int[Array, "B N"]
    """The hypothesis of the step before that `newest` extends."""
    best: Best

    @property
    def live(self) -> Bool[Array, "B N"]:
        return self.totals > -jnp.inf


def start(limits: Int[Array, " B"], beams: int, length: int) -> Beams:
    rows = len(limits)
    tokens, shares = (jnp.zeros((rows, beams, length), kind) for kind in (jnp.int32, jnp.float32))
    totals = jnp.where((limits[:, None] > 0) & (jnp.arange(beams) == 0), 0.0, -jnp.inf)
    never = jnp.full(rows, -jnp.inf, jnp.float32)
    best = Best(tokens[:, 0], shares[:, 0], jnp.zeros(rows, jnp.int32), never)
    newest = jnp.full((rows, beams), PAD, jnp.int32)
    return Beams(limits, tokens, shares, totals, newest, jnp.zeros_like(newest), best)


def advance(
    beams: Beams, step: Int[Array, ""], logits: Float[Array, "B N V"], allowed: Bool[Array, "..."]
) -> Beams:
    """Extends each row by its likeliest continuations."""
    rows, count, size = logits.shape
    permitted = jnp.where(allowed, logits, -jnp.inf)
    offsets = beams.totals - jax.nn.logsumexp(logits, axis=2)
    if count == 1:  # A total that has grown large would round near ties away.
        chosen = permitted[:, 0].argmax(axis=1, keepdims=True)
    else:
        chosen = jax.lax.top_k((permitted + offsets[..., None]).reshape(rows, -1), count)[1]
    parents, newest = jnp.divmod(chosen, size)
    logit = jnp.take_along_axis(permitted.reshape(rows, -1), chosen, axis=1)
    log_shares = logit - of_parents(jax.nn.logsumexp(permitted, axis=2), parents)
    totals = of_parents(offsets, parents) + logit

    tokens = of_parents(beams.tokens, parents).at[:, :, step].set(newest)
    shares = of_parents(beams.probabilities, parents).at[:, :, step].set(jnp.exp(log_shares))
    extended = Beams(beams.limits, tokens, shares, totals, newest, parents, beams.best)
    return _without_finished(extended, step + 1)


def of_parents(array: Array, parents: Int[Array, "B N"]) -> Array:
    """Gives each hypothesis its parent's entry of `array`, whose second axis is the hypothesis."""
    if parents.shape[1] == 1:
        return array
    return jax.vmap(lambda row, row_parents: row[row_parents])(array, parents)


def _without_finished(beams: Beams, length: Int[Array, ""]) -> Beams:
    ended, at_limit = beams.live & (beams.newest == EOS), length >= beams.limits
    # An answer that is cut at the limit counts only in a row where no answer has ended.
    cut = at_limit & (beams.best.length == 0) & ~ended.any(axis=1)
    totals = jnp.where(ended | (cut[:, None] & beams.live), beams.totals, -jnp.inf)
    winner = totals.argmax(axis=1, keepdims=True)
    tokens, shares = (
        jnp.take_along_axis(array, winner[..., None], axis=1)[:, 0]
        for array in (beams.tokens, beams.probabilities)
    )
    score = totals.max(axis=1) / brevity_penalty(length)
    candidate = Best(tokens, shares, jnp.full_like(beams.limits, length), score)
    best = jax.tree.map(
        lambda new, old: jax.vmap(jnp.where)(score > beams.best.score, new, old),
        candidate,
        beams.best,
    )
    # Probabilities only fall, so this bounds what a hypothesis can still score.
    promising = beams.totals / brevity_penalty(beams.limits)[:, None] > best.score[:, None]
    live = promising & ~ended & ~at_limit[:, None]
    return beams._replace(totals=jnp.where(live, beams.totals, -jnp.inf), best=best)
