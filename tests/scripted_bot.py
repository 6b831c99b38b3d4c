"""A bot whose tracker hears whatever the test tells it to, rightly or wrongly."""

from datetime import datetime

import anytod
from anytod.agent import Tracked, Tracker
from tests.sample_bot import write_bot

NOW = datetime(2026, 3, 10, 9)  # A Tuesday.


class Scripted(Tracker):
    def __init__(self):
        self.actions, self.values, self.by_text, self.seen = (), {}, {}, []

    def track(self, contexts):
        self.seen += contexts
        return [self._track(context) for context in contexts]

    def _track(self, context):
        actions, values = self.by_text.get(context.utterance, (self.actions, self.values))
        in_play = {slot.name for slot in context.schema.tracked_slots}
        values = {slot: value for slot, value in values.items() if slot in in_play}
        done = (*(f"inform_{slot}" for slot in values), *actions)
        return Tracked({**context.previous_state, **values}, done, dict.fromkeys(done, 0.99))


class Talk:
    """`talk("send Ann 5", "transfer", recipient="Ann")` says the text, and returns the reply."""

    def __init__(self, folder, bot, program="", **details):
        self.tracker = Scripted()
        self.bot = anytod.load(write_bot(folder, bot, program, ""), self.tracker)
        self.conversation = self.bot.conversation(**{"now": NOW, **details})

    def __call__(self, text, *actions, **values):
        self.tracker.actions, self.tracker.values = actions, values
        return self.conversation.say(text)

    def of_program(self, name):
        """A global of the bot's program."""
        return next(iter(self.bot.definition.calls.values())).__globals__[name]
