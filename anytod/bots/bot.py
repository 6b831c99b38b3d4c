"""A bot that can be talked to."""

import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from anytod import agent
from anytod.agent.loading import live_model
from anytod.bots.acting import Acting
from anytod.bots.folder import Definition
from anytod.bots.turn import Reply
from anytod.dialogue import Exchange, Turn
from anytod.engine.shipped import FOR_BOTS
from anytod.errors import InputError
from anytod.files import home_expanded
from anytod.formats.text import MAX_HEARD_CHARACTERS

MAX_MESSAGE_CHARACTERS = MAX_HEARD_CHARACTERS

Message = tuple[Sequence[Reply], str]
"""A conversation's turns so far, and what the user says next."""


def load(path: str | os.PathLike[str], model: str | os.PathLike[str] | None = None) -> "Bot":
    """`model` is a MODEL_DIR, a checkpoint or an adapter; the default is the shipped one."""
    definition = Definition.read(home_expanded(os.fspath(path)))
    return Bot(definition, load_model(home_expanded(os.fspath(model)) if model else None))


def load_model(path: Path | None) -> agent.Model:
    return live_model(path or FOR_BOTS)


class Bot:
    """Use it from one thread at a time."""

    def __init__(self, definition: Definition, model: agent.Model) -> None:
        self.definition, self._agent = definition, agent.Agent(model, strict=True)

    @property
    def name(self) -> str:
        return self.definition.spec.name

    def conversation(self) -> "Conversation":
        return Conversation(self)

    def respond(self, messages: Sequence[Message]) -> Iterator[Reply]:
        """One turn each of several conversations. Only pass 1 is batched, so that a program
        sees what the calls of the turn before it did."""
        started = time.perf_counter()
        turns = [(self._current(past), checked_message(text)) for past, text in messages]
        actings = [Acting(self.definition, past) for past, _ in turns]
        conversations = [
            agent.Conversation(
                self.name,
                self.definition.schema,
                acting.recommend,
                tuple(reply.as_exchange() for reply in past),
                (Exchange(text),),
            )
            for acting, (past, text) in zip(actings, turns, strict=True)
        ]
        heard = iter(self._agent.hear([one for one in conversations if one.waiting[0].utterance]))
        for acting, conversation in zip(actings, conversations, strict=True):
            if conversation.waiting[0].utterance:
                [[outcome]] = self._agent.respond([conversation], [next(heard)])
                reply = replace(
                    acting.finish(outcome.exchange.system_actions),
                    probabilities=dict(outcome.probabilities),
                    doubted=dict(outcome.doubted),
                    truncated=outcome.truncated,
                )
            else:
                past = conversation.past
                acting.recommend(
                    Turn.at_end_of([*past, Exchange("", past[-1].state if past else {})])
                )
                reply = acting.finish(())
            yield replace(reply, seconds=round(time.perf_counter() - started, 3))

    def _current(self, past: Sequence[Reply]) -> list[Reply]:
        """A stored conversation may hold slots that the bot has since lost."""
        slots = self.definition.spec.slots
        return [
            replace(
                turn, state={slot: value for slot, value in turn.state.items() if slot in slots}
            )
            for turn in past
        ]


class Conversation:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.turns: list[Reply] = []

    @property
    def state(self) -> dict[str, str]:
        return dict(self.turns[-1].state) if self.turns else {}

    def say(self, text: str) -> Reply:
        self.turns += self._bot.respond([(self.turns, text)])
        return self.turns[-1]

    def undo(self) -> None:
        """Forgets the last turn. What its calls did in the world stays done."""
        del self.turns[-1:]

    def reset(self) -> None:
        self.turns.clear()


def checked_message(text: str) -> str:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        limit = f"the limit is {MAX_MESSAGE_CHARACTERS:,}"
        raise InputError(f"the message has {len(text):,} characters; {limit}")
    return text.strip()
