"""`anytod compare`: a paired bootstrap of two evaluations on the same turns."""

from anytod.evaluation.comparison.paired import compare
from anytod.evaluation.comparison.sides import Side

__all__ = ["Side", "compare"]
