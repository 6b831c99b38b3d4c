"""Answers one message from the store, so that its calls run once whatever else goes wrong."""

import contextlib
import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from anytod.bots.bot import Bot
from anytod.bots.cases import Expectation
from anytod.bots.labels import answer_as_labelled
from anytod.bots.message import Message, well_formed
from anytod.bots.secret_values import MASK
from anytod.dialogue import Reply
from anytod.dialogue.built_in import FALLBACK
from anytod.server.errors import KeyReusedError, OvertakenError, StoppingError, StoreError
from anytod.server.program_host import HostedRunner, ProgramHost
from anytod.server.store import Store, StoredConversation

_POLL_SECONDS, _SECONDS_TO_KEEP_A_RESULT = 0.05, 10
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
    arrived: float = field(default_factory=time.time)

    @property
    def command(self) -> str | None:
        match = _COMMAND.fullmatch(self.text.strip())
        return match and match[1]


@dataclass(frozen=True)
class Answer:
    outcome: str
    row: int | None
    reply: Reply | None = None
    """A command gets one only to tell of a turn that was cut off."""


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
        answered = conversation.answered
        if answered and answered != conversation.last:
            return _repeated(answered.id, answered.turn, request)
        if conversation.is_held:
            return None
        if not answered:
            return self._take_turn(conversation, request)
        unmasked = conversation.past[-1] if conversation.past else answered.turn
        answer = _repeated(answered.id, unmasked, request)
        if conversation.was_cut_off:
            conversation.settle()
        return answer

    def _take_turn(self, conversation: StoredConversation, request: Request) -> Answer:
        last = conversation.last
        # The user has not been told that the outcome of their last message is unknown.
        untold = last.turn.text if conversation.was_cut_off and last and last.turn else ""
        if request.command:
            conversation.restart(as_session=request.command == "session_start")
            notice = Reply("", untold, {}) if untold else None
            return Answer("restarted", conversation.saved_id, notice)
        if last and self.idle_seconds and time.time() - last.time > self.idle_seconds:
            conversation.start_afresh()
        if untold and not conversation.past:  # A new session would not hold the call back.
            reply = Reply(request.text.strip(), untold, {}, selected=(FALLBACK,))
        else:
            reply = self._reply(conversation, request, untold)
        _save(conversation, reply)
        return Answer(outcome_of(reply), conversation.saved_id, reply)

    def _reply(self, conversation: StoredConversation, request: Request, untold: str) -> Reply:
        def finished(reply: Reply) -> Reply:
            text = f"{untold} {reply.text}" if untold not in ("", reply.text) else reply.text
            return replace(reply, text=well_formed(text))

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
            # The second bound keeps another worker's fast clock from spoiling every yes.
            is_early=request.arrived < conversation.updated <= time.time(),
        )
        try:
            if request.labels:
                return finished(answer_as_labelled(self.bot.definition, message, request.labels))
            [reply] = self.bot.respond([message])
            return finished(reply)
        finally:
            runner.release()


def _save(conversation: StoredConversation, reply: Reply) -> None:
    """Once a call has run, its result is worth waiting for the store to come back."""
    deadline = time.monotonic() + _SECONDS_TO_KEEP_A_RESULT
    while conversation.saved_id and time.monotonic() < deadline:
        with contextlib.suppress(StoreError):
            return conversation.save(reply)
        time.sleep(10 * _POLL_SECONDS)
    conversation.save(reply)


def outcome_of(reply: Reply) -> str:
    if not reply.failed.keys().isdisjoint(reply.progress.unknown):
        return "unknown"
    return "failed" if reply.error else "answered"


def _repeated(row: int, first: Reply | None, request: Request) -> Answer:
    """A hash of the message would give a PIN away, so it is compared as far as it is stored."""
    if first:
        text, parts = request.text.strip(), first.utterance.split(MASK)
        is_alike = len(parts) > 1 and text.startswith(parts[0]) and text.endswith(parts[-1])
        is_same = is_alike or text == first.utterance
    else:
        is_same = bool(request.command)
    if not is_same:
        raise KeyReusedError
    return Answer("repeated", row, first)
