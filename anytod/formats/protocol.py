"""What every format does: word questions, give their right answers, and read a model's answers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeVar

from anytod.agent import Context, Selected, Tracked
from anytod.dialogue import Dialogue, Exchange, ModelCall

T = TypeVar("T")

Pass = Literal["tracking", "selection"]


class UnreadableError(Exception):
    """The model's answer does not follow the format."""


@dataclass(frozen=True)
class Question:
    """One input to a text model, with hints and limits for decoding its answer."""

    key: tuple[str, int, Pass]
    """The conversation's name, the exchange's index and the pass."""
    blocks: tuple[str, ...]
    """The encoder's text. A block attends to itself and to earlier blocks."""
    prefix: str = ""
    """Text that the decoder is given before it answers."""
    pattern: str | None = None
    """A regular expression that the whole answer must match."""
    truncated: bool = False
    """Whether part of the conversation was left out."""
    draft: str = ""
    """A guess at the answer, which may speed decoding up but never changes the result."""
    topic: tuple[str, ...] = ()
    """The question's kind, then the names that it is about. It is unique within a pass."""
    opening_only: bool = False
    """Whether only `Answer.openings` will be read, so that one decoder step is enough."""
    whole_answers: tuple[str, ...] = ()
    """Words that make a complete answer, so that decoding may stop early after one of them."""


@dataclass(frozen=True)
class Answer:
    """What a text model wrote for a question, and how sure it was."""

    text: str
    pieces: tuple[tuple[str, float], ...] = ()
    """The text token by token, each with its probability, if the model gives one."""
    openings: Mapping[str, float] = field(default_factory=dict)
    """The likeliest first tokens with their probabilities, if the question has no pattern."""

    @property
    def probability(self) -> float:
        """The probability of the whole text, or 1 if the model gives none."""
        return math.prod(probability for _, probability in self.pieces)


Asking = Generator[Sequence[Question], Sequence[Answer | None], T]
"""Yields questions, is sent their answers, and in the end returns what it made of them.

An answer is None if it did not end.
"""


@dataclass(frozen=True)
class Format(ABC):
    """Words a conversation as questions to a text model, and reads the answers.

    Pass 1 is tracking, and pass 2 is selection.
    """

    count_tokens: Callable[[str], int]
    input_limit: int
    """The most tokens for the encoder. The schema and the newest exchange are kept regardless."""

    name: ClassVar[str]
    blockwise: ClassVar[bool]
    """Whether each exchange has a block of its own, so that a block's age means something."""
    default_lengths: ClassVar[tuple[int, int]]
    """The input and target lengths, in tokens, that are enough for the corpora."""
    longest_answer: ClassVar[int] = 0
    """Decoding allows at least this many tokens, even if a model was trained with fewer."""
    history_length: ClassVar[int] = 16
    """The most exchanges that a question can depend on."""
    predicts_history: ClassVar[bool] = False
    """Whether a tracking answer has the actions of the earlier exchanges too."""

    @classmethod
    def with_default_limit(cls, count_tokens: Callable[[str], int]) -> "Format":
        return cls(count_tokens, cls.default_lengths[0])

    @property
    def least_probabilities(self) -> Mapping[str, float]:
        """What each kind of finding needs in order to be kept, if the format has such limits."""
        return {}

    @abstractmethod
    def track(self, past: Context, waiting: Sequence[Exchange]) -> Asking[list[Tracked]]:
        """Tracks each waiting exchange. They follow the exchanges of `past`, which may be empty."""

    @abstractmethod
    def select(
        self, context: Context, recommended: Sequence[str], strict: bool
    ) -> Asking[Selected]:
        """Selects system actions. When `strict`, they are one or more of the recommended ones."""

    @abstractmethod
    def right_answer(self, question: Question, gold: Context) -> str:
        """The answer that leads to the labels of the last exchange of `gold`."""

    @abstractmethod
    def gold(self, dialogue: Dialogue) -> Iterator[tuple[Question, str]]:
        """The questions that a model is trained on, each with its right answer."""

    def shown(self, dialogue: Dialogue, turn: int) -> Iterator[tuple[Question, str]]:
        """Every question of one turn, for a person to read."""
        number = len(dialogue.before) + turn
        return (
            (question, answer)
            for question, answer in self.gold(dialogue)
            if question.key[1] == number
        )


def question_key(context: Context, which: Pass) -> tuple[str, int, Pass]:
    return context.conversation, len(context.exchanges) - 1, which


def call_of(question: Question, answer: Answer | None) -> ModelCall:
    return ModelCall(question.blocks, question.prefix, answer.text if answer else None)


def look_up(table: Mapping[str, T], text: str) -> T:
    """Returns what a name in the model's answer stands for. Raises `UnreadableError`."""
    if text.strip() not in table:
        raise UnreadableError(f"{text.strip()!r} is not in the schema")
    return table[text.strip()]


def split_list(text: str, separator: str | None) -> list[str]:
    return [item.strip() for item in text.split(separator) if item.strip()]
