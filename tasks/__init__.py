"""Importing this package registers AnyTOD's SeqIO tasks and mixtures. It needs TensorFlow."""

from anytod.tasks.converter import BlockFeatureConverter
from anytod.tasks.registry import register_all, t5_vocabulary
from anytod.tensorflow_setup import keep_off_accelerators

__all__ = ["BlockFeatureConverter", "t5_vocabulary"]

keep_off_accelerators()
register_all()
