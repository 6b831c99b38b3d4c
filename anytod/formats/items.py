"""Splits a `stream` tracking answer into items: changes, then a bar, then user actions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

Pieces = Sequence[tuple[str, float]]

CHANGE = re.compile(r"([^=:]+)([=:])(.*)")
"""Captures a slot's name, then `=` if the user gave the value or else `:`, then the value."""


@dataclass(frozen=True)
class Item:
    """The tokens of one change or one user action in an answer."""

    pieces: Pieces
    separator: Pieces
    """The piece that ends the item. It is empty for the last item."""
    is_change: bool


def items_of(pieces: Pieces) -> Iterator[Item]:
    start, is_change = 0, True
    for end, (piece, _) in enumerate(pieces):
        if piece.strip() in (";", "|"):
            yield Item(pieces[start:end], [pieces[end]], is_change)
            start, is_change = end + 1, is_change and "|" not in piece
    yield Item(pieces[start:], (), is_change)


def text_of(pieces: Pieces) -> str:
    return "".join(piece for piece, _ in pieces).strip()
