"""A matrix in 8-bit integers."""

from dataclasses import dataclass

import numpy as np

LARGEST = 127


@dataclass(frozen=True)
class Quantised:
    """A matrix rounded to 8-bit integers, with a scale for each row."""

    rows: np.ndarray
    """There is a row for each output of a product, or for each token of an embedding table."""
    scales: np.ndarray
    """The factor that each row was multiplied by before rounding."""
    transposed: bool

    @classmethod
    def of(cls, matrix: np.ndarray, transposed: bool) -> "Quantised":
        rows = matrix.T if transposed else matrix
        scales = LARGEST / np.maximum(np.abs(rows).max(axis=1), np.float32(1e-30))
        return cls(np.rint(rows * scales[:, None]).astype(np.int8, order="C"), scales, transposed)

    def in_floats(self) -> np.ndarray:
        rows: np.ndarray = self.rows / self.scales[:, None]
        return rows.T if self.transposed else rows
