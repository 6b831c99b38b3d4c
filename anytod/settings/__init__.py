"""The settings that every model family shares, as dataclasses that check their values."""

from anytod.settings.base import Fraction, Settings
from anytod.settings.runs import Evaluation, Training
from anytod.settings.steps import Optimizer, Partitioning, Step

__all__ = ["Evaluation", "Fraction", "Optimizer", "Partitioning", "Settings", "Step", "Training"]
