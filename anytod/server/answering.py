"""Answers one message from the store, so that its calls run once whatever else goes wrong."""

import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from anytod.bots.bot import Bot
from anytod.bots.cases import Expectation
from anytod.bots.labels import answer_as_labelled
from anytod.bots.masking import MASK
from anytod.bots.message import Message, well_formed
from anytod.dialogue import Reply
from anytod.server.errors import KeyReusedError, OvertakenError, StoppingError
from anytod.server.program_host import HostedRunner, ProgramHost
from anytod.server.store import Entry, Store, StoredConversation

_POLL_SECONDS = 0.05
# Rasa's widgets may add entities to a command.
_COMMAND = re.compile(r"/(restart|session_start)(\{.*\})?", re.DOTALL)


@dataclass(frozen=True)
class Request:
    sender: str
    text: str
    metadata: Mapping[str, Any] = field(default_factory=dict)
    key: str | None = None
    """Is the same for a retry of the message."""
    labels: Expectation | None = None
    """What the message means, if the designer says so in the model's place."""

    @property
    def command(self) -> str | None:
        match = _COMMAND.fullmatch(self.text.strip())
        return match and match[1]


@dataclass(frozen=True)
class Answer:
    outcome: str
    row: int | None
    reply: Reply | None = None
    """Has its secrets masked. A command gets none."""


@dataclass(frozen=True)
class Answerer:
    bot: Bot
    program: ProgramHost
    store: Store
    idle_seconds: float
    stopping: threading.Event

    def answer(self, request: Request) -> Answer:
        while not self.stopping.is_set():
            with self.store.conversation(request.sender, request.key) as conversation:
                try:
                    if answer := self._attempt(conversation, request):
                        return answer
                    time.sleep(_POLL_SECONDS)
                except OvertakenError:
                    if conversation.saved_id:  # A call has begun, so the turn cannot be redone.
                        raise
        raise StoppingError

    def _attempt(self, conversation: StoredConversation, request: Request) -> Answer | None:
        """Returns None while another worker is in the middle of this sender's turn."""
        last, answered = conversation.last, conversation.answered
        if answered and answered != last:
            return _repeated(answered, request)
        if conversation.is_held:
            return None
        if answered:
            answer = _repeated(answered, request)
            if conversation.was_cut_off:
                conversation.settle()
            return answer
        if request.command:
            conversation.restart(as_session=request.command == "session_start")
            return Answer("restarted", conversation.saved_id)
        if last and self.idle_seconds and time.time() - last.time > self.idle_seconds:
            conversation.start_afresh()
        reply = conversation.save(self._reply(conversation, request))
        return Answer(outcome_of(reply), conversation.saved_id, reply)

    def _reply(self, conversation: StoredConversation, request: Request) -> Reply:
        # The user has not been told that the outcome of their last message is unknown.
        cut_off = conversation.last if conversation.was_cut_off else None
        untold = [cut_off.turn.text] if cut_off and cut_off.turn else []

        def finished(reply: Reply) -> Reply:
            return replace(reply, text=well_formed(" ".join(dict.fromkeys([*untold, reply.text]))))

        def record(if_lost: Reply) -> None:
            if self.stopping.is_set() and not conversation.saved_id:
                raise StoppingError
            conversation.save(finished(if_lost), hold=True)

        runner = HostedRunner(self.program, record)
        message = Message(
            conversation.past,
            request.text,
            request.sender,
            request.metadata,
            runner=runner,
            stored_summary=conversation.summary,
        )
        try:
            if request.labels:
                return finished(answer_as_labelled(self.bot.definition, message, request.labels))
            [reply] = self.bot.respond([message])
            return finished(reply)
        finally:
            runner.release()


def outcome_of(reply: Reply) -> str:
    if not reply.failed.keys().isdisjoint(reply.progress.unknown):
        return "unknown"
    return "failed" if reply.error else "answered"


def _repeated(first: Entry, request: Request) -> Answer:
    """A hash of the message would give a PIN away, so it is compared as far as it is stored."""
    if first.turn:
        start, is_masked, _ = first.turn.utterance.partition(MASK)
        text = request.text.strip()
        is_same = text.startswith(start) if is_masked else text == start
    else:
        is_same = first.is_restart and bool(request.command)
    if not is_same:
        raise KeyReusedError
    return Answer("repeated", first.id, first.turn)
