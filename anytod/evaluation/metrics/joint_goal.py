"""Joint goal accuracy: exact, fuzzy, and as a corpus's official scorer counts it."""

import math

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from anytod.evaluation.metrics.turns import ScoredTurn


def state_is_right(turn: ScoredTurn) -> bool:
    return turn.predicted.tracking_read and not wrong_slots(turn)


def wrong_slots(turn: ScoredTurn) -> set[str]:
    """The scored slots that lack an accepted value, or are wrongly set."""
    extra = (turn.key.slots & turn.predicted.state.keys()) - turn.key.values.keys()
    return {*extra, *(slot for slot in turn.key.values if not is_accepted(turn, slot))}


def is_accepted(turn: ScoredTurn, slot: str) -> bool:
    value = turn.predicted.state.get(slot)
    return value is not None and _plain(value) in map(_plain, turn.key.values[slot])


def _plain(value: str) -> str:
    """Neither case nor the spaces around a label count."""
    return value.strip().casefold()


def state_similarity(turn: ScoredTurn) -> float:
    """A product over the turn's slots, in which free text earns partial credit."""
    if not turn.predicted.tracking_read:
        return 0.0
    return math.prod(_credit(turn, slot) for slot in sorted(wrong_slots(turn)))


def official_marks(turn: ScoredTurn) -> list[float]:
    """MultiWOZ's mark, or DSTC8's for each frame. Both see only the state, readable or not."""
    if judge_state := turn.dialogue.judge_state:
        return [float(judge_state(turn.predicted.state, turn.key))]
    return [
        math.prod(_credit(turn, slot) for slot in sorted(frame.slots)) for frame in turn.key.frames
    ]


def _credit(turn: ScoredTurn, slot: str) -> float:
    predicted, accepted = turn.predicted.state.get(slot), turn.key.values.get(slot)
    if predicted is None or accepted is None:
        return float(predicted is None and accepted is None)
    if slot in turn.dialogue.schema.slot and turn.dialogue.schema.slot[slot].values:
        return float(predicted == accepted[0])
    return max(_similarity(predicted, value) for value in accepted)


def _similarity(one: str, other: str) -> float:
    """Rounded to a whole percent, as the official scorer's library does."""
    return round(fuzz.token_sort_ratio(one, other, processor=default_process)) / 100
