"""What gin can set, as plain dataclasses that check their values. A family has its own too."""

from anytod.settings.base import Fraction, Settings
from anytod.settings.runs import Evaluation, Training
from anytod.settings.steps import Optimizer, Partitioning, Step

__all__ = ["Evaluation", "Fraction", "Optimizer", "Partitioning", "Settings", "Step", "Training"]
