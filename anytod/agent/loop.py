"""Answers the waiting user turns of a batch of conversations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from anytod.dialogue import (
    BackEnd,
    Call,
    Dialogue,
    Exchange,
    Outcome,
    Program,
    Schema,
    Turn,
    recommend,
    template_reply,
)
from anytod.formats import Answer, Context, Format, Question, UnreadableError

Heard = tuple[Question, Answer | None]


class Model(Protocol):
    @property
    def format(self) -> Format: ...

    @property
    def signature(self) -> str:
        """Names the model and its options beside a score."""

    def answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        """None for a question that got no complete answer."""


@dataclass(frozen=True)
class Conversation:
    name: str
    schema: Schema
    program: Program
    past: tuple[Exchange, ...]
    waiting: tuple[Exchange, ...]
    """One utterance when live. In a replay, all of them, each with the system's real answer."""
    only_heard: frozenset[int] = frozenset()
    """The waiting exchanges that need pass 1 and no answer."""
    back_end: BackEnd | None = None
    """With one, replies always come from the templates, which it fills."""

    @classmethod
    def replay(cls, dialogue: Dialogue) -> "Conversation":
        """Hides the gold state and user actions."""
        return cls(
            dialogue.id,
            dialogue.schema,
            dialogue.program,
            past=(),
            waiting=tuple(replace(gold, state={}, user_actions=()) for gold in dialogue.exchanges),
            only_heard=frozenset(n for n, key in enumerate(dialogue.keys) if not key.scored),
            back_end=dialogue.back_end,
        )


@dataclass(frozen=True)
class _Tracked:
    """An exchange after pass 1 and the program."""

    context: Context
    outcome: Outcome
    """With no system side yet."""
    needs_answer: bool
    back_end: BackEnd | None


@dataclass(frozen=True)
class Agent:
    model: Model
    strict: bool = False
    """Selects only among the recommended actions, and skips pass 2 when there is no choice."""

    def respond(
        self, conversations: Sequence[Conversation], heard: Sequence[Heard] | None = None
    ) -> list[list[Outcome]]:
        """One outcome for each waiting exchange. `heard` is pass 1, if it has been run already."""
        tracked = self._track(conversations, heard or self.hear(conversations))
        outcomes = iter(self._select(tracked))
        return [[next(outcomes) for _ in conversation.waiting] for conversation in conversations]

    def hear(self, conversations: Sequence[Conversation]) -> list[Heard]:
        """Pass 1 for every waiting exchange, in one batch."""
        questions = [
            self.model.format.ask_tracking(
                Context(one.name, one.schema, one.past + one.waiting[: count + 1])
            )
            for one in conversations
            for count in range(len(one.waiting))
        ]
        return list(zip(questions, self.model.answer(questions), strict=True))

    def _track(
        self, conversations: Sequence[Conversation], heard: Sequence[Heard]
    ) -> list[_Tracked]:
        form, answered = self.model.format, iter(heard)
        tracked = []
        for one in conversations:
            exchanges = one.past
            for number, exchange in enumerate(one.waiting):
                question, answer = next(answered)
                context = Context(one.name, one.schema, (*exchanges, exchange))
                try:
                    checked = form.checked_tracking(context, _complete(answer))
                    state, actions = form.read_tracking(context, checked.text)
                    likely, read = form.action_probabilities(context, checked), True
                except UnreadableError:
                    state, actions, likely, read = dict(context.previous_state), (), {}, False
                exchanges += (replace(exchange, state=state, user_actions=actions),)
                outcome = Outcome(
                    Exchange(exchange.utterance, state, actions),
                    recommend(one.program, one.schema, exchanges),
                    tracking_read=read,
                    truncated=question.truncated,
                    calls=(_call(question, answer),),
                    probabilities=likely,
                )
                context = replace(context, exchanges=exchanges)
                tracked.append(
                    _Tracked(context, outcome, number not in one.only_heard, one.back_end)
                )
        return tracked

    def _select(self, turns: Sequence[_Tracked]) -> list[Outcome]:
        questions = {
            number: self.model.format.ask_selection(
                turn.context, turn.outcome.recommended, self.strict
            )
            for number, turn in enumerate(turns)
            if turn.needs_answer and (not self.strict or len(turn.outcome.recommended) > 1)
        }
        answers = dict(zip(questions, self.model.answer(list(questions.values())), strict=True))
        return [
            self._answer(turn, questions.get(number), answers.get(number))
            if turn.needs_answer
            else turn.outcome
            for number, turn in enumerate(turns)
        ]

    def _answer(self, turn: _Tracked, question: Question | None, answer: Answer | None) -> Outcome:
        outcome = turn.outcome
        actions, reply = outcome.recommended[:1] if self.strict else (), None
        if question:
            calls = (*outcome.calls, _call(question, answer))
            outcome = replace(
                outcome, truncated=outcome.truncated or question.truncated, calls=calls
            )
            try:
                actions, reply = self._read_selection(turn, answer)
            except UnreadableError:
                outcome = replace(outcome, selection_read=False)
        current = turn.context.exchanges[-1]
        results = turn.back_end(current.state) if turn.back_end else current.results
        if reply is None or turn.back_end:
            fields = {**Turn.at_end_of(turn.context.exchanges).results, **current.state, **results}
            reply = template_reply(turn.context.schema, actions, fields)
        exchange = replace(current, system_actions=actions, reply=reply, results=results)
        return replace(outcome, exchange=exchange)

    def _read_selection(
        self, turn: _Tracked, answer: Answer | None
    ) -> tuple[tuple[str, ...], str | None]:
        actions, reply = self.model.format.read_selection(turn.context, _complete(answer).text)
        if self.strict and not (actions and set(actions) <= set(turn.outcome.recommended)):
            raise UnreadableError("the selection is not among the recommended actions")
        return actions, reply


def _call(question: Question, answer: Answer | None) -> Call:
    return Call(question.blocks, question.prefix, answer.text if answer else None)


def _complete(answer: Answer | None) -> Answer:
    if answer is None:
        raise UnreadableError("the answer did not end")
    return answer
