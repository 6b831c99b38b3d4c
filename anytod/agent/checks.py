"""Keeps what a schema does not allow from reaching the program, whatever the tracker."""

from collections.abc import Mapping
from dataclasses import replace

from anytod.agent.tracker import Tracked
from anytod.dialogue import DONTCARE, ITEM_SEPARATOR, Schema, Slot, inform


def checked(tracked: Tracked, schema: Schema, before: Mapping[str, str]) -> Tracked:
    """A slot that was given a value that it cannot take stays as it was `before`."""
    refused = {
        name
        for name, value in tracked.state.items()
        if value != before.get(name) and not _can_take(schema.slot.get(name), value)
    }
    state = {
        name: before[name] if name in refused else value
        for name, value in tracked.state.items()
        if name not in refused or name in before
    }
    allowed = {action.name for action in schema.all_user_actions} - set(map(inform, refused))
    actions = tuple(action for action in tracked.user_actions if action in allowed)
    return replace(tracked, state=state, user_actions=actions)


def _can_take(slot: Slot | None, value: str) -> bool:
    if slot is None or not slot.tracked:
        return False
    if not slot.values or value == DONTCARE:
        return True
    items = value.split(ITEM_SEPARATOR) if slot.many else [value]
    return all(item in slot.values for item in items)
