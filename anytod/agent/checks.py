"""Stops values and actions that the schema does not allow before they reach the program."""

from collections.abc import Mapping, Sequence

from anytod.dialogue import DONTCARE, ITEM_SEPARATOR, Schema, Slot, inform


def allowed_part(
    schema: Schema, before: Mapping[str, str], state: Mapping[str, str], actions: Sequence[str]
) -> tuple[dict[str, str], tuple[str, ...]]:
    """Returns the allowed state and user actions. A refused slot stays as it was `before`."""
    refused = {
        name
        for name, value in state.items()
        if value != before.get(name) and not _can_take(schema.slot.get(name), value)
    }
    allowed_state = {
        name: before[name] if name in refused else value
        for name, value in state.items()
        if name not in refused or name in before
    }
    known = {action.name for action in schema.all_user_actions} - set(map(inform, refused))
    return allowed_state, tuple(action for action in actions if action in known)


def _can_take(slot: Slot | None, value: str) -> bool:
    if slot is None or not slot.tracked:
        return False
    if not slot.values or value == DONTCARE:
        return True
    items = value.split(ITEM_SEPARATOR) if slot.many else [value]
    return all(item in slot.values for item in items)
