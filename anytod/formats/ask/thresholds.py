"""How sure the model must be. `tools/fit_thresholds.py` chooses these on the dev bots."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Scaling:
    """Platt scaling: a line through log-odds that turns the model's sureness into a probability."""

    slope: float = 1.0
    intercept: float = 0.0

    def __call__(self, share: float) -> float:
        return 1 / (1 + math.exp(-self.slope * log_odds(share) - self.intercept))


def log_odds(share: float) -> float:
    share = min(max(share, 1e-6), 1 - 1e-6)
    return math.log(share / (1 - share))


@dataclass(frozen=True)
class Thresholds:
    value: float = 0.5
    """The probability from which a slot's change is kept."""
    action: float = 0.5
    """The probability from which a user action is kept."""
    of_value: Scaling = Scaling()
    of_action: Scaling = Scaling()

    # The rest decide which questions are worth asking, and compare the model's own sureness.
    screen: float = 0.03
    """From this share of a screening answer's first token, a slot gets its own question."""
    runner_up: float = 0.1
    """From this share of the first token, an action that the answer leaves out is checked."""
    unchecked: float = 0.95
    """From here, an action that the answer names needs no check."""
    bare: float = 0.9
    """From here, a message that is just the value that was asked for needs no other question."""
