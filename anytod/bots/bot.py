"""A bot that can be talked to, and one conversation with it."""

import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from anytod.agent import Agent, Context, Tracker, Waiting
from anytod.bots.folder import Definition
from anytod.bots.system import BotSystem
from anytod.dialogue import Exchange, Reply
from anytod.errors import InputError
from anytod.files import home_expanded
from anytod.formats.text import MAX_UTTERANCE_CHARACTERS
from anytod.models.loading import load_tracker

MAX_MESSAGE_CHARACTERS = MAX_UTTERANCE_CHARACTERS

Message = tuple[Sequence[Reply], str]
"""A conversation's turns so far, and what the user says next."""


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
            `Tracker` itself. The default is the shipped model, which is downloaded on first use.

    Raises:
        InputError: The bot has errors, or the model cannot be read.
    """
    definition = Definition.read(home_expanded(os.fspath(path)))
    if not isinstance(model, Tracker):
        model = load_tracker(os.fspath(model) if model else None)
    return Bot(definition, model)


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

    def conversation(self) -> "Conversation":
        """Starts a conversation with no history."""
        return Conversation(self)

    def respond(self, messages: Sequence[Message]) -> Iterator[Reply]:
        """Answers one message in each of several conversations, which are tracked as a batch."""
        started = time.perf_counter()
        conversations = [self._waiting(past, text) for past, text in messages]
        for reply in self._agent.respond(conversations, live=True):
            yield replace(reply, model_calls=(), seconds=round(time.perf_counter() - started, 3))

    def _waiting(self, past: Sequence[Reply], text: str) -> Waiting:
        if len(text) > MAX_MESSAGE_CHARACTERS:
            limit = f"the limit is {MAX_MESSAGE_CHARACTERS:,}"
            raise InputError(f"the message has {len(text):,} characters; {limit}")
        past = list(map(self._without_lost_slots, past))
        history = tuple(reply.as_exchange() for reply in past)
        return Waiting(
            Context(self.name, self.definition.schema, history),
            (Exchange(text.strip()),),
            BotSystem(self.definition, past),
        )

    def _without_lost_slots(self, reply: Reply) -> Reply:
        """Drops the slots that a stored conversation holds and the bot no longer has."""
        slots = self.definition.spec.slots
        state = {slot: value for slot, value in reply.state.items() if slot in slots}
        return replace(reply, state=state)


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
    """

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.turns: list[Reply] = []

    @property
    def state(self) -> dict[str, str]:
        return dict(self.turns[-1].state) if self.turns else {}

    def say(self, text: str) -> Reply:
        """Answers one message. Raises `InputError` if it has over 2,000 characters."""
        [reply] = self._bot.respond([(self.turns, text)])
        self.turns.append(reply)
        return reply

    def undo(self) -> None:
        """Forgets the last turn. What its calls did in the world stays done."""
        del self.turns[-1:]

    def reset(self) -> None:
        """Forgets every turn."""
        self.turns.clear()
