"""A stored conversation may hold slots, values and goals that its bot has lost since."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from anytod.agent.checks import can_take
from anytod.bots.message import Message
from anytod.bots.past import Lazy
from anytod.bots.slot_values import SlotValues
from anytod.dialogue import Reply, Schema

_log = logging.getLogger(__name__)


def brought_up_to_date(message: Message, schema: Schema) -> Message:
    """Drops what the schema no longer allows, so that the bot asks for it again."""
    if not message.past:
        return message
    last, progress = message.last, message.last.progress
    goals = tuple(
        replace(goal, held=_allowed(goal.held, message, schema))
        for goal in progress.goals
        if goal.name in schema.goal
    )
    state = _allowed(last.state, message, schema)
    still_stands = state == last.state and progress.confirming in schema.system_action
    progress = replace(
        progress,
        goals=goals,
        undecided=tuple(name for name in progress.undecided if name in schema.goal),
        confirming=progress.confirming if still_stands else None,
    )
    past = message.past

    def turn_at(place: int) -> Reply:
        if place == len(past) - 1:
            return replace(last, state=state, progress=progress)
        turn = past[place]
        return replace(
            turn, state={k: value for k, value in turn.state.items() if k in schema.slot}
        )

    return replace(message, past=Lazy(len(past), turn_at))


def _allowed(state: Mapping[str, str], message: Message, schema: Schema) -> dict[str, str]:
    allowed, values = {}, SlotValues(schema, message.last.progress.said_at, message.now)
    for name, value in state.items():
        slot = schema.slot.get(name)
        # A program may set a value that is not on the list, though a user may not.
        is_off_the_list = not can_take(slot, value) and any(
            turn.heard.get(name) == value for turn in reversed(message.past)
        )
        if slot and not is_off_the_list and values.fits(name, value):
            allowed[name] = value
        else:
            _log.warning(
                "%s: dropped a stored %s that bot.yaml no longer allows", schema.name, name
            )
    return allowed
