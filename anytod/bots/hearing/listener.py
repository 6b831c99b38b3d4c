"""Leads one message through the tracker and the checks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from anytod.agent import Context, Listener, Tracked, Tracker
from anytod.bots.folder import Definition
from anytod.bots.hearing import choices, corrections, rules
from anytod.bots.hearing.goal_choice import GoalChoice, Sureness, best_worded_goal, choose_goals
from anytod.bots.hearing.heard import Heard
from anytod.bots.hearing.in_play import goal_in_play, narrowed
from anytod.bots.hearing.obvious import obvious_reading
from anytod.bots.hearing.situation import Reading, Situation
from anytod.bots.masking import Masker
from anytod.bots.message import Message
from anytod.bots.past import recent_places
from anytod.dialogue import Exchange, Reply, Schema
from anytod.dialogue.built_in import NEVER_MIND, OFF_TOPIC


class BotListener(Listener):
    """Lets through only what the user said. docs/hearing.md describes the rules."""

    def __init__(self, bot: Definition, message: Message, tracker: Tracker) -> None:
        self._bot, self._schema, self._tracker = bot, bot.schema, tracker
        self._message, self._last = message, message.last
        self._situation = Situation.of(message, bot.schema)
        self._answers: list[Tracked] = []

    def obvious(self) -> Heard | None:
        if not (reading := obvious_reading(self._situation, self._last)):
            return None
        goals = [name for name in reading.actions if name in self._schema.goal]
        return self._with_goals(reading, GoalChoice(dict.fromkeys(goals, "")))

    def shown(self, past: Context) -> Context:
        exchanges = [turn.as_exchange() for turn in self._past_as_shown]
        return Context(past.conversation, self._situation.schema, exchanges)

    def checked(self, context: Context, tracked: Tracked) -> Heard:
        situation, past = self._situation, self._past_as_shown
        self._answers.append(tracked)
        reading = Reading.of(tracked, situation.schema, past[-1].state if past else {})
        if not (tracked.read or reading.changes or reading.actions):
            # With no answer, nothing says that a few words are a value rather than an action.
            return self._with_goals(rules.plain_reading(situation) or reading, GoalChoice())
        rules.correct(situation, reading)
        if self._last.progress.confirming:
            corrections.clear_the_slot_to_change(situation, reading)
        return self._with_goals(reading, self._goal_choice(reading, tracked))

    @cached_property
    def _past_as_shown(self) -> list[Reply]:
        """The recent turns without secrets, and without the slots that are not in play."""
        in_play = {slot.name for slot in self._situation.schema.tracked_slots}
        past, secrets = self._message.past, self._message.summary(self._schema).secrets
        masker = Masker(self._schema, secrets)
        masked = (
            masker.masked(past[place], past[place - 1] if place else None)
            for place in recent_places(len(past), self._tracker.history_length)
        )
        return [
            replace(turn, state={slot: turn.state[slot] for slot in turn.state if slot in in_play})
            for turn in masked
        ]

    def _goal_choice(self, reading: Reading, tracked: Tracked) -> GoalChoice:
        goals, current = self._schema.goal, self._last.goals[:1]
        heard = {name: reading.sureness(name) for name in reading.actions if name in goals}
        doubted = {name: share for name, share in tracked.doubted.items() if name in goals}
        if current and not heard:
            return GoalChoice()
        text, judge = self._message.text, self._goals_of_clauses
        choice = choose_goals(
            text, heard, doubted, judge, is_answering=bool(current and reading.changes)
        )
        if best := best_worded_goal(
            self._schema, [name for name in choice.undecided if name in heard], text
        ):
            return GoalChoice({best: text})
        return GoalChoice() if current and current[0] in choice.undecided else choice

    def _goals_of_clauses(self, clauses: Sequence[str]) -> list[Sureness]:
        schema = narrowed(self._schema, frozenset())
        readings = (
            Reading.of(answer, schema, {})
            for answer in self._track([(schema, clause) for clause in clauses])
        )
        return [
            {name: reading.sureness(name) for name in reading.actions if name in schema.goal}
            for reading in readings
        ]

    def _with_goals(self, reading: Reading, choice: GoalChoice) -> Heard:
        schema = self._schema
        reading.drop_actions(*schema.goal)
        reading.actions = [*choice.texts, *reading.actions]
        if choice.texts or choice.undecided:
            reading.drop_actions(OFF_TOPIC)
        goals = {name: Reading() for name in choice.texts}
        in_play = goal_in_play(schema, self._last.goals)
        with_slots = [goal for goal in map(schema.goal.get, choice.texts) if goal and goal.slots]
        starts_afresh = NEVER_MIND in reading.actions and with_slots
        if choice.undecided or starts_afresh or any(goal != in_play for goal in with_slots):
            # The tracker had only the old goal's slots to put the new goal's values in.
            for slot in set(in_play.slots if in_play else ()) & reading.changes.keys():
                if not choices.places_of(reading.changes[slot] or "", choice.before):
                    del reading.changes[slot]
            reading.refused.clear()
            goals |= self._values_of({goal.name: choice.texts[goal.name] for goal in with_slots})
        return Heard.of(self._bot, self._message, reading, goals, choice.undecided, self._answers)

    def _values_of(self, texts: dict[str, str]) -> dict[str, Reading]:
        """Tracks the slots of each goal in its part of the message."""
        situations = {}
        for name, text in texts.items():
            # The answer to "Which do you mean?" comes after the message that has the values.
            if name in self._last.progress.undecided:
                text = ", ".join(filter(None, (self._past_as_shown[-1].utterance, text)))
            schema = narrowed(self._schema, frozenset(self._schema.goal[name].slots), False)
            situations[name] = Situation(schema, text, self._message.now)
        answers = self._track([(one.schema, one.text) for one in situations.values()])
        readings = {}
        for (name, situation), answer in zip(situations.items(), answers, strict=True):
            readings[name] = Reading.of(answer, situation.schema, {})
            rules.correct(situation, readings[name])
        return readings

    def _track(self, texts: Sequence[tuple[Schema, str]]) -> list[Tracked]:
        """Tracks each text as if it opened a conversation."""
        contexts = [Context(schema.name, schema, (Exchange(text),)) for schema, text in texts]
        answers = self._tracker.track(contexts)
        self._answers += answers
        return answers
