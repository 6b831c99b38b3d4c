"""The likeliest first tokens of an answer."""

import numpy as np
from jaxtyping import Float

# Enough for every letter of a screening question, and for "none".
KEPT = 16


def likeliest(logits: Float[np.ndarray, " V"]) -> tuple[tuple[int, float], ...]:
    """Returns the `KEPT` likeliest tokens with their probabilities, the likeliest first."""
    weights = np.exp(logits - logits.max())
    tokens = np.argpartition(-weights, KEPT)[:KEPT]
    tokens = tokens[np.argsort(-weights[tokens])]
    return tuple(zip(tokens.tolist(), (weights[tokens] / weights.sum()).tolist(), strict=True))
