"""Constrained greedy and beam decoding, searched on the host or on the devices."""

from anytod.models.t5.decoding.batches import BatchGenerator
from anytod.models.t5.decoding.constraints import Constraint, Constraints
from anytod.models.t5.decoding.generator import Generator
from anytod.models.t5.decoding.search import Request

__all__ = ["BatchGenerator", "Constraint", "Constraints", "Generator", "Request"]
