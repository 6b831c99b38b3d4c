"""A bot that can be talked to, and one conversation with it."""

import logging
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from anytod.agent import Agent, Context, Tracker, Waiting
from anytod.bots.folder import Definition
from anytod.bots.hearing import BotListener, LabelListener
from anytod.bots.message import ANONYMOUS, Message, well_formed
from anytod.bots.outdated import brought_up_to_date
from anytod.bots.past import recent_places
from anytod.bots.system import BotSystem
from anytod.dialogue import Exchange, Reply
from anytod.errors import InputError
from anytod.files import home_expanded
from anytod.formats.text import MAX_UTTERANCE_CHARACTERS
from anytod.models.loading import load_tracker

MAX_MESSAGE_CHARACTERS = MAX_UTTERANCE_CHARACTERS

_log = logging.getLogger(__name__)


def load(
    path: str | os.PathLike[str], model: str | os.PathLike[str] | Tracker | None = None
) -> "Bot":
    """Reads a bot's folder, and loads a model for it.

    Example:
        bot = anytod.load("examples/flights")
        tuned = anytod.load("examples/flights", model="runs/mine")

    Args:
        path: The folder that holds `bot.yaml` and `program.py`.
        model: A `MODEL_DIR`, a checkpoint, an adapter, the name of a registered tracker, or a
            `Tracker` itself. The default is the bot's own tuned model if it has one, and
            otherwise the shipped model, which is downloaded on first use.

    Raises:
        InputError: The bot has errors, or the model cannot be read.
    """
    definition = Definition.read(home_expanded(os.fspath(path)))
    if not isinstance(model, Tracker):
        model = tracker_for(definition, os.fspath(model) if model else None)
    return Bot(definition, model)


def tracker_for(bot: Definition, model: str | None) -> Tracker:
    """Loads the named model, or else the one that `anytod train` wrote, or else the shipped one."""
    if model is None and bot.tuned_adapter.is_file():
        model = str(bot.tuned_adapter)
    return load_tracker(model)


class Bot:
    """A designer's schema and program, with the model that reads users' messages.

    `anytod.load` makes one. A bot holds any number of conversations, which share its model.
    Use a bot and its conversations from one thread at a time.

    Example:
        bot = anytod.load("examples/library")
        first, second = bot.conversation(), bot.conversation()
        print(first.say("I'd like to renew Emma"))
        print(second.say("What is the late fee?"))

    Attributes:
        name: The name in `bot.yaml`, or else the folder's.
    """

    def __init__(self, definition: Definition, tracker: Tracker) -> None:
        self.definition, self._agent = definition, Agent.around(tracker)

    @property
    def name(self) -> str:
        return self.definition.spec.name

    def conversation(
        self,
        sender: str = ANONYMOUS,
        metadata: Mapping[str, Any] | None = None,
        now: datetime | None = None,
    ) -> "Conversation":
        """Starts a conversation with no history.

        Args:
            sender: Who the user is. The program gets it as `turn.sender`.
            metadata: Whatever else the program should know, as `turn.metadata`.
            now: The time that relative dates count from. The default is the clock.
        """
        return Conversation(self, sender, metadata or {}, now)

    def respond(self, messages: Sequence[Message]) -> Iterator[Reply]:
        """Answers one message in each of several conversations, which are tracked as a batch."""
        started = time.perf_counter()
        for reply in self._agent.respond(list(map(self._waiting, messages)), live=True):
            if not reply.readable:
                _log.warning("%s: an answer of the model could not be read", self.name)
            if reply.truncated:
                _log.warning("%s: the model saw only part of the conversation", self.name)
            yield replace(reply, model_calls=(), seconds=round(time.perf_counter() - started, 3))

    def _waiting(self, message: Message) -> Waiting:
        if len(message.text) > MAX_MESSAGE_CHARACTERS:
            limit = f"the limit is {MAX_MESSAGE_CHARACTERS:,}"
            raise InputError(f"the message has {len(message.text):,} characters; {limit}")
        bot, tracker = self.definition, self._agent.tracker
        text, summary = well_formed(message.text).strip(), message.summary(bot.schema)
        message = replace(message, text=text, stored_summary=summary)
        if not tracker.is_trusted:
            message = brought_up_to_date(message, bot.schema)
        recent = recent_places(len(message.past), tracker.history_length)
        history = tuple(message.past[place].as_exchange() for place in recent)
        return Waiting(
            Context(self.name, bot.schema, history),
            (Exchange(message.text),),
            BotSystem(bot, message),
            LabelListener(bot, message)
            if tracker.is_trusted
            else BotListener(bot, message, tracker),
        )


class Conversation:
    """One user's conversation with a bot. `Bot.conversation` starts one.

    Example:
        conversation = bot.conversation()
        conversation.say("I'd like to renew Emma").text  # "For one week or two?"
        conversation.state                               # {"title": "Emma"}
        conversation.undo()
        conversation.state                               # {}

    Attributes:
        turns: The `Reply` of each turn so far, oldest first.
        state: The slots that are set now.
        sender, metadata, now: As given to `Bot.conversation`. They can be changed between turns.
    """

    def __init__(
        self, bot: Bot, sender: str, metadata: Mapping[str, Any], now: datetime | None
    ) -> None:
        self._bot, self.sender, self.metadata, self.now = bot, sender, metadata, now
        self.turns: list[Reply] = []

    @property
    def state(self) -> dict[str, str]:
        return dict(self.turns[-1].state) if self.turns else {}

    def say(self, text: str) -> Reply:
        """Answers one message. Raises `InputError` if it has over 2,000 characters."""
        message = Message(self.turns, text, self.sender, self.metadata, self.now or datetime.now())
        [reply] = self._bot.respond([message])
        self.turns.append(reply)
        return reply

    def undo(self) -> None:
        """Forgets the last turn. What its calls did in the world stays done."""
        del self.turns[-1:]

    def reset(self) -> None:
        """Forgets every turn."""
        self.turns.clear()
