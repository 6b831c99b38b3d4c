"""Constrained greedy and beam decoding, searched on the host or on the devices."""

from anytod.models.decoding.batches import BatchGenerator
from anytod.models.decoding.constraints import Constraint, Constraints
from anytod.models.decoding.generator import Generator
from anytod.models.decoding.search import Request
from anytod.models.decoding.settings import Decoding

__all__ = ["BatchGenerator", "Constraint", "Constraints", "Decoding", "Generator", "Request"]
