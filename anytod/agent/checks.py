"""Stops values and actions that the schema does not allow before they reach the program."""

from collections.abc import Mapping, Sequence

from anytod.dialogue import DONTCARE, Schema, Slot, inform


def allowed_part(
    schema: Schema, before: Mapping[str, str], state: Mapping[str, str], actions: Sequence[str]
) -> tuple[dict[str, str], tuple[str, ...]]:
    """Returns the allowed state and user actions. A refused slot stays as it was `before`."""
    refused = {
        name
        for name, value in state.items()
        if value != before.get(name) and not can_take(schema.slot.get(name), value)
    }
    allowed_state = {
        name: before[name] if name in refused else value
        for name, value in state.items()
        if name not in refused or name in before
    }
    known = {action.name for action in schema.all_user_actions} - set(map(inform, refused))
    return allowed_state, tuple(action for action in actions if action in known)


def can_take(slot: Slot | None, value: str) -> bool:
    if slot is None or not slot.tracked:
        return False
    if value == DONTCARE:
        return slot.allow_any
    return not slot.values or all(item in slot.values for item in slot.items(value))
