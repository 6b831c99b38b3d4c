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
    """The cut-offs that decide which questions are asked and which answers are kept."""

    value: float = 0.5
    """A slot's change is kept if its probability is at least this."""
    action: float = 0.5
    """A user action is kept if its probability is at least this."""
    of_free_value: Scaling = Scaling(0.51, 0.05)
    of_listed_value: Scaling = Scaling(0.94, -0.16)
    of_action: Scaling = Scaling(0.68, -0.49)
    departure: float = 0.9
    """The selector may leave a loose policy if it is this sure. Chosen on STAR's dev dialogues."""

    # The rest decide which questions are worth asking. They apply to the unscaled sureness.
    screen: float = 0.03
    """A slot gets its own question if it has this share of a screening answer's first token."""
    runner_up: float = 0.1
    """An action that the answer leaves out is checked if it has this share of the first token."""
    unchecked: float = 0.95
    """An action that the answer names is not checked if the model is at least this sure."""
    sure_of_none: float = 0.6
    """If the model names no action and is less sure than this, each action is checked."""
    overlooked: float = 0.8
    """An action that only those checks find is kept if the model is at least this sure."""
    bare: float = 0.9
    """If the model is this sure of a message that is only the requested value, asking stops."""
