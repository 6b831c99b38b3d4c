"""Joint goal accuracy, exact and fuzzy."""

import math

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from anytod.evaluation.metrics.turns import ScoredTurn


def state_is_right(turn: ScoredTurn) -> bool:
    """Every scored slot has one of its accepted values, ignoring case, or is rightly unset."""
    return _same_slots_are_set(turn) and all(_is_accepted(turn, slot) for slot in turn.key.values)


def state_similarity(turn: ScoredTurn) -> float:
    """SGD's official score: a product over slots, in which free text earns partial credit."""
    if not _same_slots_are_set(turn):
        return 0.0
    listed = {slot.name for slot in turn.dialogue.schema.slots if slot.values}

    def credit(slot: str) -> float:
        if _is_accepted(turn, slot):
            return 1.0
        if slot in listed:
            return 0.0
        predicted = turn.predicted.state[slot]
        return max(_similarity(predicted, value) for value in turn.key.values[slot])

    return math.prod(map(credit, turn.key.values))


def _same_slots_are_set(turn: ScoredTurn) -> bool:
    scored = turn.key.slots & set(turn.predicted.state)
    return turn.predicted.tracking_read and scored == set(turn.key.values)


def _is_accepted(turn: ScoredTurn, slot: str) -> bool:
    return turn.predicted.state[slot].casefold() in map(str.casefold, turn.key.values[slot])


def _similarity(one: str, other: str) -> float:
    return fuzz.token_sort_ratio(one, other, processor=default_process) / 100
