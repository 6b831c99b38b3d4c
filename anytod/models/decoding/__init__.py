"""Batched, constrained greedy and beam decoding."""

from anytod.models.decoding.constraints import Constraint, Constraints
from anytod.models.decoding.generator import Decoding, Generator
from anytod.models.decoding.search import Request

__all__ = ["Constraint", "Constraints", "Decoding", "Generator", "Request"]
