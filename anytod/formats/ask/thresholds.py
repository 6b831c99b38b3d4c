"""How sure the model must be."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Thresholds:
    screen: float = 0.03
    value: float = 0.5
    action: float = 0.5
