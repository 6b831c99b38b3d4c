"""Hears a turn of a bot's test from its labels."""

from dataclasses import dataclass, replace

from anytod.agent import Context, Listener, Tracked
from anytod.bots.folder import Definition
from anytod.bots.hearing import corrections, values
from anytod.bots.hearing.heard import Heard
from anytod.bots.hearing.situation import Reading, Situation
from anytod.bots.message import Message
from anytod.dialogue import inform


@dataclass(frozen=True)
class LabelListener(Listener):
    """Believes the labels, and applies only the rules that a label cannot express."""

    bot: Definition
    message: Message

    def checked(self, context: Context, tracked: Tracked) -> Heard:
        schema, last = self.bot.schema, self.message.last
        situation = replace(Situation.of(self.message, schema), schema=schema)
        reading = Reading.of(tracked, schema, last.state)
        goals = {name: Reading() for name in reading.actions if name in schema.goal}
        for name, its_reading in goals.items():
            if name not in last.goals[:1]:
                for slot in [slot for slot in reading.values if slot in schema.goal[name].slots]:
                    its_reading.changes[slot] = reading.changes.pop(slot)
        readings = (reading, *goals.values())
        for one in readings:
            values.check_types(situation, one)
        if last.progress.confirming and not goals:
            corrections.clear_the_slot_to_change(situation, reading)
        undecided = tuple(name for name in tracked.doubted if name in schema.goal)
        refused = {inform(slot) for one in readings for slot in one.refused}
        return replace(
            Heard.of(self.bot, self.message, reading, goals, undecided),
            user_actions=tuple(name for name in tracked.user_actions if name not in refused),
        )
