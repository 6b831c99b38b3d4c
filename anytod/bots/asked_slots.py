"""Which slots a bot's reply has asked for."""

from anytod.dialogue import Reply, Schema


def slots_asked_for(reply: Reply, schema: Schema) -> list[str]:
    """An action of the designer's own asks for a slot too, if it ends with that slot's question."""
    actions = (schema.system_action.get(name) for name in reply.selected)
    requested = [action.slot for action in actions if action and action.slot]
    return requested or [
        slot.name for slot in schema.slots if slot.ask and reply.text.endswith(slot.ask)
    ]
