"""Formats that ask one question to track a turn, and one to select its actions."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace

from anytod.agent import Context, Selected, Tracked
from anytod.agent.tracker import Actions
from anytod.dialogue import Dialogue, Exchange, recommend
from anytod.formats.protocol import (
    Answer,
    Asking,
    Format,
    Pass,
    Question,
    UnreadableError,
    call_of,
    question_key,
)
from anytod.formats.text import clipped, fold


class OneAnswerFormat(Format):
    """A format that tracks a turn with one answer, and selects its actions with another."""

    def track(self, past: Context, waiting: Sequence[Exchange]) -> Asking[list[Tracked]]:
        """A question reads only what was said, so all turns of a replay are asked at once."""
        questions = {
            place: self.ask_tracking(
                replace(past, exchanges=(*past.exchanges, *waiting[: place + 1]))
            )
            for place, exchange in enumerate(waiting)
            if not exchange.aside
        }
        answers = dict(zip(questions, (yield list(questions.values())), strict=True))
        turns = []
        for place, exchange in enumerate(waiting):
            context = past.followed_by(exchange)
            turn = Tracked(dict(context.previous_state))
            if question := questions.get(place):
                turn = replace(
                    self._tracked(context, answers[place]),
                    truncated=question.truncated,
                    model_calls=(call_of(question, answers[place]),),
                )
            turns.append(turn)
            past = past.followed_by(turn.labelling(exchange))
        return turns

    def select(
        self, context: Context, recommended: Sequence[str], strict: bool
    ) -> Asking[Selected]:
        if strict and len(recommended) < 2:
            return Selected(tuple(recommended))
        question = self.ask_selection(context, recommended, strict)
        [answer] = yield [question]
        try:
            selected = Selected(*self.read_selection(context, _complete(answer).text))
            if strict and not (selected.actions and set(selected.actions) <= set(recommended)):
                raise UnreadableError("the selection is not among the recommended actions")
        except UnreadableError:
            selected = Selected(tuple(recommended[:1]) if strict else (), read=False)
        calls = (call_of(question, answer),)
        return replace(selected, truncated=question.truncated, model_calls=calls)

    def right_answer(self, question: Question, gold: Context) -> str:
        _, _, which = question.key
        return self.write_tracking(gold) if which == "tracking" else self.write_selection(gold)

    def gold(self, dialogue: Dialogue) -> Iterator[tuple[Question, str]]:
        for turn, key in enumerate(dialogue.keys):
            context = Context.of_turn(dialogue, turn)
            if dialogue.tracked and key.trusted:
                yield self.ask_tracking(context), self.write_tracking(context)
            if dialogue.answered and key.scored:
                recommended = recommend(dialogue.program, dialogue.schema, context.exchanges)
                yield self.ask_selection(context, recommended, False), self.write_selection(context)

    def _tracked(self, context: Context, answer: Answer | None) -> Tracked:
        try:
            checked = self.checked_tracking(context, _complete(answer))
            state, actions = self.read_tracking(context, checked.text)
            probabilities = self.action_probabilities(context, checked)
            history = self.read_history(context, checked.text)
            return Tracked(state, actions, probabilities, history=history)
        except UnreadableError:
            return Tracked(dict(context.previous_state), (), read=False)

    @abstractmethod
    def ask_tracking(self, context: Context) -> Question: ...

    @abstractmethod
    def write_tracking(self, context: Context) -> str:
        """Writes the right answer for the last exchange's state and user actions."""

    @abstractmethod
    def read_tracking(self, context: Context, text: str) -> tuple[dict[str, str], tuple[str, ...]]:
        """Reads the state and the user actions from an answer. Raises `UnreadableError`."""

    def read_history(self, context: Context, text: str) -> tuple[tuple[Actions, Actions], ...]:
        """Reads the earlier exchanges' actions from a readable answer, if the format has them."""
        return ()

    def checked_tracking(self, context: Context, answer: Answer) -> Answer:
        """Returns a tracking answer with its unsure parts corrected or left out."""
        return answer

    def action_probabilities(self, context: Context, answer: Answer) -> dict[str, float]:
        """Returns the probability of each user action in a readable tracking answer."""
        whole = answer.probability
        return dict.fromkeys(self.read_tracking(context, answer.text)[1], whole)

    @abstractmethod
    def ask_selection(
        self, context: Context, recommended: Sequence[str], strict: bool
    ) -> Question: ...

    @abstractmethod
    def write_selection(self, context: Context) -> str:
        """Writes the right answer for the last exchange's system actions."""

    @abstractmethod
    def read_selection(self, context: Context, text: str) -> tuple[tuple[str, ...], str | None]:
        """Reads the system actions and any reply from an answer. Raises `UnreadableError`."""


def whole_question(
    context: Context, which: Pass, blocks: tuple[str, ...], prefix: str, pattern: str, dropped: int
) -> Question:
    """`dropped` is how many of the oldest exchanges the blocks leave out."""
    utterances = [exchange.utterance for exchange in context.exchanges]
    replies = [exchange.reply for exchange in context.exchanges[:-1]]
    truncated = dropped > 0 or any(clipped(text) != fold(text) for text in utterances + replies)
    return Question(question_key(context, which), blocks, prefix, pattern, truncated)


def _complete(answer: Answer | None) -> Answer:
    if answer is None:
        raise UnreadableError("the answer did not end")
    return answer
