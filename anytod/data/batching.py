"""Rows of examples as the arrays that the network reads."""

from collections.abc import Mapping, Sequence

import numpy as np
from jaxtyping import Int

from anytod.data.examples import INPUT_COLUMNS, TARGET_COLUMNS, Example
from anytod.weights.vocabulary import PAD

Batch = Mapping[str, np.ndarray]


def to_batch(rows: Sequence[Sequence[Example]], lengths: tuple[int, int]) -> dict[str, np.ndarray]:
    """Builds T5X's features for a packed batch, plus each token's block number."""
    inputs = _packed(
        [[example.inputs for example in row] for row in rows], lengths[0], len(INPUT_COLUMNS)
    )
    targets = _packed(
        [[example.targets for example in row] for row in rows], lengths[1], len(TARGET_COLUMNS)
    )
    batch = {
        **dict(zip((*INPUT_COLUMNS, "encoder_segment_ids"), inputs, strict=True)),
        **dict(zip((*TARGET_COLUMNS, "decoder_segment_ids"), targets, strict=True)),
    }
    previous = np.roll(batch["decoder_target_tokens"], 1, axis=1)
    return batch | {"decoder_input_tokens": np.where(batch["decoder_positions"], previous, PAD)}


def _packed(
    rows: Sequence[Sequence[np.ndarray]], length: int, columns: int
) -> Int[np.ndarray, "columns+1 B L"]:
    """Packs each row's examples end to end. An added last column numbers them from 1."""
    packed = np.zeros((columns + 1, len(rows), length), np.int32)
    for number, row in enumerate(rows):
        used = sum(map(len, row))
        packed[:-1, number, :used] = np.concatenate(row).T
        packed[-1, number, :used] = np.repeat(range(1, len(row) + 1), list(map(len, row)))
    return packed
