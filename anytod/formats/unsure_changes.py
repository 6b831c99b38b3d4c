"""Checks the changes in a `stream` answer that the model was unsure of."""

import re
from collections.abc import Mapping

from anytod.dialogue import Slot
from anytod.formats.items import CHANGE, Pieces, items_of, text_of
from anytod.formats.listed import listed_value, said_instead
from anytod.formats.protocol import Answer
from anytod.formats.text import fold

# Both limits apply to the probability of a change's least likely token.
_TRUSTED_FROM, _DROPPED_BELOW = 0.99, 0.3


def checked(answer: Answer, slots: Mapping[str, Slot], utterance: str) -> Answer:
    """Corrects or drops the unsure changes. `slots` is keyed by the names that the model writes."""
    kept: list[tuple[str, float]] = []
    for item in items_of(answer.pieces):
        if item.is_change:
            kept += _checked_change(item.pieces, slots, utterance, answer.text)
        else:
            kept += item.pieces
        kept += item.separator
    return answer if tuple(kept) == answer.pieces else Answer(text_of(kept), tuple(kept))


def _checked_change(
    change: Pieces, slots: Mapping[str, Slot], utterance: str, whole_answer: str
) -> Pieces:
    sureness = min((probability for _, probability in change), default=1.0)
    if sureness >= _TRUSTED_FROM:
        return change
    parts = CHANGE.fullmatch(text_of(change))
    slot = slots.get(parts[1].strip()) if parts and parts[2] == "=" else None
    if parts and slot and (value := listed_value(slot, parts[3].strip())):
        said = said_instead(slot, value, utterance)
        if said and not _is_taken(said, whole_answer):
            return [(f" {parts[1]}= {fold(said)}", sureness)]
    return change if sureness >= _DROPPED_BELOW else ()


def _is_taken(said: str, answer: str) -> bool:
    """Whether another slot's value starts with these words."""
    return bool(re.search(rf"= {re.escape(fold(said))}(?!\w)", answer, re.IGNORECASE))
