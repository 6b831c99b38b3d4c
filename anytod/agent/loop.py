"""Answers the waiting user turns of a batch of conversations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from anytod.dialogue import (
    BackEnd,
    Dialogue,
    Exchange,
    Outcome,
    Program,
    Schema,
    Turn,
    recommend,
    template_reply,
)
from anytod.formats import Answer, Asking, Context, Format, Question, Tracked, answered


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
            past=dialogue.before,
            waiting=tuple(replace(gold, state={}, user_actions=()) for gold in dialogue.exchanges),
            only_heard=frozenset(
                n for n, key in enumerate(dialogue.keys) if not (key.scored and dialogue.answered)
            ),
            back_end=dialogue.back_end,
        )


@dataclass(frozen=True)
class Agent:
    model: Model
    strict: bool = False
    """Selects only among the recommended actions, and skips pass 2 when there is no choice."""

    def respond(
        self,
        conversations: Sequence[Conversation],
        heard: Sequence[Sequence[Tracked]] | None = None,
    ) -> list[list[Outcome]]:
        """One outcome for each waiting exchange. `heard` is pass 1, if it has been run already."""
        heard = heard or self.hear(conversations)
        turns = [
            turn
            for conversation, tracked in zip(conversations, heard, strict=True)
            for turn in self._turns(conversation, tracked)
        ]
        outcomes = iter(answered(turns, self.model.answer))
        return [[next(outcomes) for _ in conversation.waiting] for conversation in conversations]

    def hear(self, conversations: Sequence[Conversation]) -> list[list[Tracked]]:
        """Pass 1 for every waiting exchange."""
        askings = [
            self.model.format.track(Context(one.name, one.schema, one.past), one.waiting)
            for one in conversations
        ]
        return answered(askings, self.model.answer)

    def _turns(self, one: Conversation, tracked: Sequence[Tracked]) -> Iterator[Asking[Outcome]]:
        exchanges = one.past
        for number, (exchange, turn) in enumerate(zip(one.waiting, tracked, strict=True)):
            exchanges += (replace(exchange, state=turn.state, user_actions=turn.user_actions),)
            context = Context(one.name, one.schema, exchanges)
            yield self._outcome(one, context, turn, needs_answer=number not in one.only_heard)

    def _outcome(
        self, one: Conversation, context: Context, tracked: Tracked, needs_answer: bool
    ) -> Asking[Outcome]:
        """The program, then pass 2."""
        current = context.exchanges[-1]
        outcome = Outcome(
            Exchange(current.utterance, tracked.state, tracked.user_actions),
            recommend(one.program, one.schema, context.exchanges),
            tracking_read=tracked.read,
            truncated=tracked.truncated,
            calls=tracked.calls,
            probabilities=tracked.probabilities,
            doubted=tracked.doubted,
        )
        if not needs_answer:
            return outcome
        selected = yield from self.model.format.select(context, outcome.recommended, self.strict)
        results = one.back_end(current.state) if one.back_end else current.results
        reply = selected.reply
        if reply is None or one.back_end:
            fields = {**Turn.at_end_of(context.exchanges).results, **current.state, **results}
            reply = template_reply(one.schema, selected.actions, fields)
        return replace(
            outcome,
            exchange=replace(
                current, system_actions=selected.actions, reply=reply, results=results
            ),
            selection_read=selected.read,
            truncated=tracked.truncated or selected.truncated,
            calls=tracked.calls + selected.calls,
        )
