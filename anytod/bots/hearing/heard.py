"""What a bot makes of a message, after all checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from anytod.agent import Tracked
from anytod.bots.folder import Definition
from anytod.bots.hearing.in_play import only_goal_with_slots
from anytod.bots.hearing.refusals import refusal
from anytod.bots.hearing.situation import Reading
from anytod.bots.message import Message
from anytod.dialogue import Schema, inform


@dataclass(frozen=True)
class Heard(Tracked):
    """Its `state` has the message's values for the goal that was current before it."""

    given: Mapping[str, str] = field(default_factory=dict)
    """Every value that the message gave, for whichever goal."""
    goals: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The goals that the message asks for, in order, each with its values."""
    undecided: tuple[str, ...] = ()
    refusals: tuple[str, ...] = ()
    """What to tell the user about the values that were refused."""

    @classmethod
    def of(
        cls,
        bot: Definition,
        message: Message,
        reading: Reading,
        goals: Mapping[str, Reading],
        undecided: tuple[str, ...] = (),
        answers: Sequence[Tracked] = (),
    ) -> "Heard":
        """`goals` has a reading for each goal asked for, and `answers` are the tracker's."""
        schema = bot.schema
        if not undecided and (implied := _implied_goal(schema, message, reading, goals)):
            goals = {**goals, implied: goals.get(implied, Reading())}
        readings = [reading, *goals.values()]
        given = {name: value for one in reversed(readings) for name, value in one.values.items()}
        refused = {name: hint for one in readings for name, hint in one.refused.items()}
        # A user who replaces a value with an unreadable one has still withdrawn the old one.
        withdrawn = dict.fromkeys(
            name
            for name in reading.refused
            if not (schema.slot[name].values or schema.slot[name].many)
        )
        state = {**message.last.state, **withdrawn, **reading.changes}
        actions = (*(inform(name) for name in schema.slot if name in given), *reading.actions)
        suspected = {
            name: share
            for answer in answers
            for name, share in {**answer.doubted, **answer.probabilities}.items()
        }
        return cls(
            {name: value for name, value in state.items() if value is not None},
            actions,
            probabilities={name: suspected[name] for name in actions if name in suspected},
            doubted={name: share for name, share in suspected.items() if name not in actions},
            read=all(answer.read for answer in answers),
            truncated=any(answer.truncated for answer in answers),
            given=given,
            goals={name: one.values for name, one in goals.items()},
            undecided=undecided,
            refusals=tuple(
                bot.spec.slots[name].invalid or refusal(schema.slot[name], hint)
                for name, hint in refused.items()
            ),
        )


def _implied_goal(
    schema: Schema, message: Message, reading: Reading, goals: Mapping[str, Reading]
) -> str | None:
    """A bot's only goal with slots need not be asked for."""
    if message.last.goals or not (goal := only_goal_with_slots(schema)):
        return None
    is_opening = not (message.past or goals or "goodbye" in reading.actions)
    return goal.name if is_opening or not reading.values.keys().isdisjoint(goal.slots) else None
