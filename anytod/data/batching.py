"""Packed batches, as a pure function of the seed and the batch's number."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np
from jaxtyping import Int

from anytod.data.examples import INPUT_COLUMNS, TARGET_COLUMNS, Example
from anytod.data.token_store import TokenStore
from anytod.models.vocabulary import PAD

_PACKING_WINDOW = 256

_Row = list[tuple[int, int]]
"""The store and the index of each example in a row."""


def batches(
    stores: Sequence[tuple[TokenStore, float]],
    lengths: tuple[int, int],
    batch_size: int,
    seed: int,
    skip: int = 0,
    own_rows: Sequence[int] | None = None,
) -> Iterator[dict[str, np.ndarray]]:
    """Endless. Each store is drawn from at its rate, and reshuffled when it runs out.

    Packing needs only the examples' lengths, so a process reads the tokens of `own_rows` alone.
    """
    rows = itertools.islice(_rows(stores, lengths, seed), skip * batch_size, None)
    while True:
        batch = list(itertools.islice(rows, batch_size))
        own = [batch[number] for number in own_rows or range(batch_size)]
        yield to_batch([[stores[store][0][index] for store, index in row] for row in own], lengths)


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


def _rows(
    stores: Sequence[tuple[TokenStore, float]], lengths: tuple[int, int], seed: int
) -> Iterator[_Row]:
    rng, *shufflers = np.random.default_rng(seed).spawn(len(stores) + 1)
    orders = [_epochs(len(store), one) for (store, _), one in zip(stores, shufflers, strict=True)]
    rates = np.array([rate for _, rate in stores])
    while True:
        drawn = rng.choice(len(stores), _PACKING_WINDOW, p=rates / rates.sum())
        window = [(int(store), next(orders[store])) for store in drawn]
        sizes = np.array([stores[store][0].lengths[index] for store, index in window])
        rows = pack(sizes, np.array(lengths))
        for row in rng.permutation(len(rows)):
            yield [window[member] for member in rows[row]]


def _epochs(size: int, rng: np.random.Generator) -> Iterator[int]:
    while True:
        yield from rng.permutation(size).tolist()


def pack(sizes: Int[np.ndarray, "N 2"], limits: Int[np.ndarray, " 2"]) -> list[list[int]]:
    """Largest first, each into the first row with room on both sides."""
    room = np.tile(limits, (len(sizes), 1))
    rows: list[list[int]] = [[] for _ in sizes]
    for member in np.argsort(-(sizes / limits).max(axis=1), kind="stable").tolist():
        row = int((room >= sizes[member]).all(axis=1).argmax())
        room[row] -= sizes[member]
        rows[row].append(member)
    return [row for row in rows if row]
