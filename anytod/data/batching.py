"""Rows of examples as the arrays that the network reads."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Int

from anytod.data.examples import INPUT_COLUMNS, TARGET_COLUMNS, Example
from anytod.weights.vocabulary import PAD


def to_batch(rows: Sequence[Sequence[Example]], lengths: tuple[int, int]) -> dict[str, np.ndarray]:
    """T5X's features of a packed batch, plus the blocks."""
    inputs = _side([[one.inputs for one in row] for row in rows], lengths[0], len(INPUT_COLUMNS))
    targets = _side([[one.targets for one in row] for row in rows], lengths[1], len(TARGET_COLUMNS))
    batch = {
        **dict(zip((*INPUT_COLUMNS, "encoder_segment_ids"), inputs, strict=True)),
        **dict(zip((*TARGET_COLUMNS, "decoder_segment_ids"), targets, strict=True)),
    }
    previous = np.roll(batch["decoder_target_tokens"], 1, axis=1)
    return batch | {"decoder_input_tokens": np.where(batch["decoder_positions"], previous, PAD)}


def _side(
    rows: Sequence[Sequence[np.ndarray]], length: int, columns: int
) -> Int[np.ndarray, "columns+1 B L"]:
    """The last column numbers the examples of a row from one."""
    packed = np.zeros((columns + 1, len(rows), length), np.int32)
    for number, row in enumerate(rows):
        used = sum(map(len, row))
        packed[:-1, number, :used] = np.concatenate(row).T
        packed[-1, number, :used] = np.repeat(range(1, len(row) + 1), list(map(len, row)))
    return packed
