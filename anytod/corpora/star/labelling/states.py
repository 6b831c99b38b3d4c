"""Labels states by tracing each constraint of a wizard's query to the turn that said it."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from anytod.corpora.star.events import WizardTurn, is_result, text_of
from anytod.corpora.star.layout import RawApi, RawEvent, RawTask
from anytod.corpora.star.schemas import slot_fields

Changes = dict[int, dict[str, str]]
"""Maps the index of a user's event to the slot values that the event gave."""

_LITERAL = re.compile(r'"((?:[^"\\]|\\.)*)"|(\d+|True|False)')
_YES_OR_NO = ("yes", "no", "true", "false")
_MAX_WORDS = 24


def find_changes(
    events: Sequence[RawEvent],
    turns: Sequence[WizardTurn],
    task: RawTask,
    api: RawApi,
    guesses: Changes,
) -> Changes:
    """Finds the values that each user event gave. A model's `guesses` fill unqueried slots."""
    asked_before = {
        place: earlier.action
        for earlier, turn in zip([WizardTurn([], None, None), *turns], turns, strict=False)
        for place in turn.incoming
        if not is_result(events[place])
    }
    changes: Changes = {}
    for field in slot_fields(api):
        slot = field["Name"]
        questions = task["slot_actions"].get(slot, [])
        answers = [place for place, action in asked_before.items() if action in questions]
        values_by_place = _queried(slot, events, turns, answers)
        if not values_by_place:
            listed = [str(value) for value in field.get("Categories", [])]
            offered = [(place, value) for place in answers for value in listed]
            offered += [(place, new[slot]) for place, new in guesses.items() if slot in new]
            values_by_place = {
                place: value for place, value in offered if _says(events[place], value)
            }
        for place, value in values_by_place.items():
            changes.setdefault(place, {})[slot] = " ".join(value.split()[:_MAX_WORDS])
    return changes


def _queried(
    slot: str, events: Sequence[RawEvent], turns: Sequence[WizardTurn], answers: Sequence[int]
) -> dict[int, str]:
    values_by_place: dict[int, str] = {}
    candidates: list[int] = []
    current = None
    for turn in turns:
        candidates += [place for place in turn.incoming if not is_result(events[place])]
        value = _constraints(turn.event).get(slot) if turn.event else None
        if value is None or value == current:
            continue
        current = value
        said = (
            []
            if value.lower() in _YES_OR_NO
            else [p for p in candidates if _says(events[p], value)]
        )
        replies = [place for place in candidates if place in answers]
        # Prefer a reply to the slot's question that says the value, then any event that says
        # the value, then the last reply to the question.
        if places := [place for place in said if place in replies] or said or replies[-1:]:
            values_by_place[places[0]] = value
            candidates = [place for place in candidates if place > places[0]]
    return values_by_place


def _constraints(event: RawEvent) -> Mapping[str, str]:
    """Returns the event's constraints that have one value. `api.is_at_most(5)` gives 5."""
    literals = {
        slot: _LITERAL.findall(str(expression))
        for constraint in event.get("Constraints", [])
        for slot, expression in constraint.items()
    }
    values = {
        slot: "".join(matches[0]).strip() for slot, matches in literals.items() if len(matches) == 1
    }
    return {slot: value for slot, value in values.items() if value}


def _says(event: RawEvent, value: str) -> bool:
    text, value = text_of(event).lower(), value.lower()
    spaced_anyhow = " ?".join(map(re.escape, value.split()))
    if re.search(rf"(?<!\w){spaced_anyhow}(?!\w)", text):
        return True
    long_enough = len(value) > 6 and len(text) > len(value) / 2
    return long_enough and not re.search(r"\d", value) and fuzz.partial_ratio(value, text) >= 88
