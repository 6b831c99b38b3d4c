"""Checks the changes in a `stream` answer that the model was unsure of."""

import re
from collections.abc import Mapping, Sequence

from anytod.dialogue import Slot
from anytod.formats.listed import listed_value, said_instead
from anytod.formats.protocol import Answer
from anytod.formats.text import fold

# Each is compared with the probability of a change's least likely token.
_TRUSTED_FROM, _DROPPED_BELOW = 0.99, 0.3

_INFORM = re.compile(r"([^=:]+) = (.+)")

_Pieces = Sequence[tuple[str, float]]


def checked(answer: Answer, slots: Mapping[str, Slot], utterance: str) -> Answer:
    """`slots` are by their names in model text."""
    kept: list[tuple[str, float]] = []
    start = 0
    for end, (piece, _) in enumerate(answer.pieces):
        if piece.strip() in (";", "|"):
            change = _checked_change(answer.pieces[start:end], slots, utterance, answer.text)
            kept += [*change, answer.pieces[end]]
            start = end + 1
            if "|" in piece:
                break
    pieces = (*kept, *answer.pieces[start:])
    return answer if pieces == answer.pieces else Answer(_text(pieces), pieces)


def _checked_change(
    change: _Pieces, slots: Mapping[str, Slot], utterance: str, whole: str
) -> _Pieces:
    sureness = min((probability for _, probability in change), default=1.0)
    if sureness >= _TRUSTED_FROM:
        return change
    parts = _INFORM.fullmatch(_text(change))
    slot = slots.get(parts[1]) if parts else None
    if parts and slot and (value := listed_value(slot, parts[2])):
        said = said_instead(slot, value, utterance)
        if said and f"= {fold(said)}".lower() not in whole.lower():  # Or it is another slot's.
            return [(f" {parts[1]} = {fold(said)}", sureness)]
    return change if sureness >= _DROPPED_BELOW else ()


def _text(pieces: _Pieces) -> str:
    return "".join(piece for piece, _ in pieces).strip()
