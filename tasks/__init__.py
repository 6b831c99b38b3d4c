"""Importing this package registers AnyTOD's SeqIO tasks and mixtures. It needs TensorFlow."""

from anytod.tasks.converter import BlockFeatureConverter
from anytod.tasks.registry import register_all, t5_vocabulary

__all__ = ["BlockFeatureConverter", "t5_vocabulary"]

register_all()
