"""A written turn as a dialogue."""

import random
from dataclasses import replace

from anytod.corpora.single_turns import single_turn
from anytod.corpora.written.files import WrittenBot, WrittenTurn
from anytod.dialogue import (
    ITEM_SEPARATOR,
    Action,
    Dialogue,
    Exchange,
    Schema,
    Slot,
    built_in,
    inform,
)

# The chances that a designer leaves out the questions, the types or the descriptions.
_NO_ASKS, _NO_TYPES, _NO_DESCRIPTIONS = 0.15, 0.5, 0.05


def schema_of(name: str, bot: WrittenBot) -> Schema:
    slots = tuple(
        Slot(slot.name, slot.about, slot.values, type=slot.type, many=slot.many, ask=slot.ask)
        for slot in bot.slots
    )
    bot_actions = [Action(action.name, action.about) for action in (*bot.goals, *bot.actions)]
    requests = tuple(built_in.request(slot.name) for slot in slots)
    user_actions = (*built_in.USER_ACTIONS, *bot_actions)
    return Schema(name, slots, user_actions, requests, description=bot.task, verbatim=True)


def redesigned(schema: Schema, rng: random.Random) -> Schema:
    """Rewrites the schema as a less thorough designer might have written it."""
    slots = rng.sample(schema.slots, len(schema.slots))
    if rng.random() < _NO_TYPES:
        slots = [replace(slot, type="text") for slot in slots]
    if rng.random() < _NO_ASKS:
        slots = [replace(slot, ask="") for slot in slots]
    elif rng.random() < _NO_DESCRIPTIONS:
        slots = [replace(slot, description=slot.name.replace("_", " ")) for slot in slots]
    shared = len(built_in.USER_ACTIONS)
    bot_actions = rng.sample(schema.user_actions[shared:], len(schema.user_actions) - shared)
    return replace(schema, slots=tuple(slots), user_actions=(*built_in.USER_ACTIONS, *bot_actions))


def dialogue_of(name: str, bot: WrittenBot, schema: Schema, turn: WrittenTurn) -> Dialogue:
    state = {
        slot: value if isinstance(value, str) else ITEM_SEPARATOR.join(value)
        for slot, value in turn.state.items()
        if value
    }
    asks = {slot.name: slot.ask for slot in bot.slots}
    before = Exchange(
        "",
        state,
        system_actions=(f"request_{turn.asked}",) if turn.asked else (),
        reply=turn.system or asks.get(turn.asked or "", ""),
    )
    after = {**state, **turn.set, **turn.take, **_edited_lists(turn)}
    after = {slot: value for slot, value in after.items() if value and slot not in turn.clear}
    informed = [slot for slot in turn.set | turn.add | turn.remove if slot in after]
    said = Exchange(turn.user, after, (*map(inform, informed), *turn.did))
    return single_turn(name, schema, said, before if state or before.reply else None)


def _edited_lists(turn: WrittenTurn) -> dict[str, str]:
    lists = {}
    for slot in turn.add | turn.remove:
        kept = [item for item in turn.state.get(slot, ()) if item not in turn.remove.get(slot, ())]
        lists[slot] = ITEM_SEPARATOR.join(dict.fromkeys((*kept, *turn.add.get(slot, ()))))
    return lists
