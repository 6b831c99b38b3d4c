"""Answers the waiting user turns of a batch of conversations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from anytod.dialogue import (
    Dialogue,
    Exchange,
    Outcome,
    Program,
    Schema,
    recommend,
    template_reply,
)
from anytod.formats import Context, Format, Question, UnreadableError


class Model(Protocol):
    @property
    def format(self) -> Format: ...

    def answer(self, questions: Sequence[Question]) -> list[str | None]:
        """None for a question that got no complete answer."""


@dataclass(frozen=True)
class Conversation:
    name: str
    schema: Schema
    program: Program
    past: tuple[Exchange, ...]
    waiting: tuple[Exchange, ...]
    """One utterance when live. In a replay, all of them, each with the system's real answer."""

    @classmethod
    def replay(cls, dialogue: Dialogue) -> "Conversation":
        """Hides the gold state and user actions."""
        waiting = tuple(replace(gold, state={}, user_actions=()) for gold in dialogue.exchanges)
        return cls(dialogue.id, dialogue.schema, dialogue.program, (), waiting)


@dataclass(frozen=True)
class _Tracked:
    """An exchange after pass 1 and the program."""

    context: Context
    recommended: tuple[str, ...]
    read: bool
    dropped: int


@dataclass(frozen=True)
class Agent:
    model: Model
    strict: bool = False
    """Selects only among the recommended actions, and skips pass 2 when there is no choice."""

    def respond(self, conversations: Sequence[Conversation]) -> list[list[Outcome]]:
        """One outcome for each waiting exchange of each conversation."""
        outcomes = iter(self._select(self._track(conversations)))
        return [[next(outcomes) for _ in conversation.waiting] for conversation in conversations]

    def _track(self, conversations: Sequence[Conversation]) -> list[_Tracked]:
        form = self.model.format
        questions = [
            form.ask_tracking(Context(one.name, one.schema, one.past + one.waiting[: count + 1]))
            for one in conversations
            for count in range(len(one.waiting))
        ]
        answered = zip(questions, self.model.answer(questions), strict=True)
        tracked = []
        for one in conversations:
            exchanges = one.past
            for exchange in one.waiting:
                question, answer = next(answered)
                context = Context(one.name, one.schema, (*exchanges, exchange))
                try:
                    state, actions = form.read_tracking(context, _complete(answer))
                    read = True
                except UnreadableError:
                    state, actions, read = dict(context.previous_state), (), False
                exchanges += (replace(exchange, state=state, user_actions=actions),)
                recommended = recommend(one.program, one.schema, exchanges)
                context = replace(context, exchanges=exchanges)
                tracked.append(_Tracked(context, recommended, read, question.dropped))
        return tracked

    def _select(self, turns: Sequence[_Tracked]) -> list[Outcome]:
        form = self.model.format
        questions = {
            number: form.ask_selection(turn.context, turn.recommended, self.strict)
            for number, turn in enumerate(turns)
            if not self.strict or len(turn.recommended) > 1
        }
        answers = dict(zip(questions, self.model.answer(list(questions.values())), strict=True))
        outcomes = []
        for number, turn in enumerate(turns):
            actions = turn.recommended[:1] if self.strict else ()
            reply, read, dropped = None, True, turn.dropped
            if number in questions:
                dropped = max(dropped, questions[number].dropped)
                try:
                    actions, reply = self._read_selection(turn, answers[number])
                except UnreadableError:
                    read = False
            current = turn.context.exchanges[-1]
            if reply is None:
                fields = {**current.state, **current.results}
                reply = template_reply(turn.context.schema, actions, fields)
            exchange = replace(current, system_actions=actions, reply=reply)
            outcomes.append(Outcome(exchange, turn.recommended, turn.read, read, dropped))
        return outcomes

    def _read_selection(
        self, turn: _Tracked, answer: str | None
    ) -> tuple[tuple[str, ...], str | None]:
        actions, reply = self.model.format.read_selection(turn.context, _complete(answer))
        if self.strict and not (actions and set(actions) <= set(turn.recommended)):
            raise UnreadableError("the selection is not among the recommended actions")
        return actions, reply


def _complete(answer: str | None) -> str:
    if answer is None:
        raise UnreadableError("the answer did not end")
    return answer
