"""Random changes to a training dialogue, so that a model reads schemas and does not recall them."""

import random
from dataclasses import replace

from anytod.dialogue import Action, Dialogue, Exchange, Turn

_CHANCE_TO_CUT_SHORT, _CHANCE_OF_LOWER_CASE, _CHANCE_TO_DROP_UNUSED = 0.6, 0.15, 0.5


def varied(dialogue: Dialogue) -> Dialogue:
    rng = random.Random(f"{dialogue.id} varied")
    if rng.random() < _CHANCE_TO_CUT_SHORT:
        end = _end_of_tracking(dialogue)
        dialogue = dialogue.changed(
            lambda one: replace(one, exchanges=one.exchanges[:end], keys=one.keys[:end])
        )
    if rng.random() < _CHANCE_OF_LOWER_CASE:
        dialogue = dialogue.changed(_typed_in_lower_case)
    return dialogue.changed(lambda one: _with_thinned_schema(one, rng))


def _end_of_tracking(dialogue: Dialogue) -> int:
    """How many turns it takes to reach the final state. The rest is mostly thanks and goodbyes."""
    states = [exchange.state for exchange in dialogue.exchanges]
    return states.index(states[-1]) + 1


def _typed_in_lower_case(dialogue: Dialogue) -> Dialogue:
    listed = {slot.name for slot in dialogue.schema.slots if slot.values}
    typed: dict[str, str] = {}
    exchanges: list[Exchange] = []
    for exchange in dialogue.exchanges:
        typed |= {
            said: said.lower() for said in exchange.state.values() if said in exchange.utterance
        }
        before = dialogue.exchanges[len(exchanges) - 1].state if exchanges else {}
        state = {
            slot: exchanges[-1].state[slot]
            if before.get(slot) == value
            else (value if slot in listed else typed.get(value, value))
            for slot, value in exchange.state.items()
        }
        utterance = exchange.utterance.lower().rstrip(".!?")
        exchanges.append(replace(exchange, utterance=utterance, state=state))
    return replace(dialogue, exchanges=tuple(exchanges))


def _with_thinned_schema(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Drops some of what the dialogue never uses, and shuffles the slots and user actions."""
    schema, exchanges = dialogue.schema, dialogue.exchanges
    done = {
        name
        for exchange in exchanges
        for name in (*exchange.user_actions, *exchange.system_actions)
    }
    used = {slot for exchange in exchanges for slot in exchange.state}
    used |= {
        a.slot for a in schema.user_actions + schema.system_actions if a.slot and a.name in done
    }
    # The model must learn to tell apart the slots that a user can set, so fewer of those go.
    slots = [
        slot
        for slot in schema.slots
        if slot.name in used or rng.random() > _CHANCE_TO_DROP_UNUSED / (2 if slot.tracked else 1)
    ]
    kept = {None, *(slot.name for slot in slots)}

    def stays(action: Action) -> bool:
        return (
            action.self_explanatory
            or action.name in done
            or rng.random() > _CHANCE_TO_DROP_UNUSED / 2
        )

    user_actions = [a for a in schema.user_actions if a.slot in kept and stays(a)]
    thinned = replace(
        schema,
        slots=tuple(rng.sample(slots, len(slots))),
        user_actions=tuple(rng.sample(user_actions, len(user_actions))),
        system_actions=tuple(action for action in schema.system_actions if action.slot in kept),
    )

    def program(turn: Turn) -> list[str]:
        return [name for name in dialogue.program(turn) if name in thinned.system_action]

    return replace(dialogue, schema=thinned, program=program)
