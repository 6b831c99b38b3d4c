"""States from the wizard's queries: each constraint goes back to the turn in which it was said."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from anytod.corpora.star.events import WizardTurn, is_result, text_of
from anytod.corpora.star.layout import RawApi, RawEvent, RawTask
from anytod.corpora.star.schemas import slot_fields

Changes = dict[int, dict[str, str]]
"""By the place of a user's event, the values that it gave."""

_LITERAL = re.compile(r'"((?:[^"\\]|\\.)*)"|(\d+|True|False)')
_YES_OR_NO = ("yes", "no", "true", "false")
_MAX_WORDS = 24


def find_changes(
    events: Sequence[RawEvent],
    steps: Sequence[WizardTurn],
    task: RawTask,
    api: RawApi,
    guesses: Changes,
) -> Changes:
    """`guesses` are a model's. They count only for slots that no query mentions."""
    asked_before = {
        place: earlier.action
        for earlier, step in zip([WizardTurn([], None, None), *steps], steps, strict=False)
        for place in step.incoming
        if not is_result(events[place])
    }
    changes: Changes = {}
    for field in slot_fields(api):
        slot = field["Name"]
        questions = task["slot_actions"].get(slot, [])
        answers = [place for place, action in asked_before.items() if action in questions]
        found = _queried(slot, events, steps, answers)
        if not found:
            listed = [str(value) for value in field.get("Categories", [])]
            offered = [(place, value) for place in answers for value in listed]
            offered += [(place, new[slot]) for place, new in guesses.items() if slot in new]
            found = {place: value for place, value in offered if _says(events[place], value)}
        for place, value in found.items():
            changes.setdefault(place, {})[slot] = " ".join(value.split()[:_MAX_WORDS])
    return changes


def _queried(
    slot: str, events: Sequence[RawEvent], steps: Sequence[WizardTurn], answers: Sequence[int]
) -> dict[int, str]:
    found: dict[int, str] = {}
    candidates: list[int] = []
    current = None
    for step in steps:
        candidates += [place for place in step.incoming if not is_result(events[place])]
        value = _constraints(step.event).get(slot) if step.event else None
        if value is None or value == current:
            continue
        current = value
        said = (
            []
            if value.lower() in _YES_OR_NO
            else [p for p in candidates if _says(events[p], value)]
        )
        replies = [place for place in candidates if place in answers]
        # Best is a reply to the slot's question that says the value, then either of the two.
        if places := [place for place in said if place in replies] or said or replies[-1:]:
            found[places[0]] = value
            candidates = [place for place in candidates if place > places[0]]
    return found


def _constraints(event: RawEvent) -> Mapping[str, str]:
    """Those with one value. `api.is_at_most(5)` gives 5."""
    literals = {
        slot: _LITERAL.findall(str(expression))
        for constraint in event.get("Constraints", [])
        for slot, expression in constraint.items()
    }
    values = {
        slot: "".join(found[0]).strip() for slot, found in literals.items() if len(found) == 1
    }
    return {slot: value for slot, value in values.items() if value}


def _says(event: RawEvent, value: str) -> bool:
    text, value = text_of(event).lower(), value.lower()
    spaced_anyhow = " ?".join(map(re.escape, value.split()))
    if re.search(rf"(?<!\w){spaced_anyhow}(?!\w)", text):
        return True
    long_enough = len(value) > 6 and len(text) > len(value) / 2
    return long_enough and not re.search(r"\d", value) and fuzz.partial_ratio(value, text) >= 88
