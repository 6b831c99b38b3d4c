"""What every format offers: the questions of each pass, their right answers, and their reading."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeVar

from anytod.dialogue import Call, Dialogue, Exchange, Schema
from anytod.formats.text import fold, heard

T = TypeVar("T")

Pass = Literal["tracking", "selection"]


class UnreadableError(Exception):
    """The model's answer does not follow the format."""


@dataclass(frozen=True)
class Context:
    """A conversation up to and including the exchange in question."""

    conversation: str
    """Names the conversation, and seeds whatever a format shuffles."""
    schema: Schema
    exchanges: Sequence[Exchange]

    @classmethod
    def of_turn(cls, dialogue: Dialogue, turn: int) -> "Context":
        """With the gold labels."""
        exchanges = (*dialogue.before, *dialogue.exchanges[: turn + 1])
        return cls(dialogue.id, dialogue.schema, exchanges)

    def key(self, which: Pass) -> tuple[str, int, Pass]:
        return self.conversation, len(self.exchanges) - 1, which

    def question(
        self, which: Pass, blocks: tuple[str, ...], prefix: str, pattern: str, dropped: int
    ) -> "Question":
        """`dropped` is how many of the oldest exchanges the blocks leave out."""
        said = [one.utterance for one in self.exchanges] + [
            one.reply for one in self.exchanges[:-1]
        ]
        truncated = dropped > 0 or any(heard(text) != fold(text) for text in said)
        return Question(self.key(which), blocks, prefix, pattern, truncated)

    @property
    def previous_state(self) -> Mapping[str, str]:
        return self.exchanges[-2].state if len(self.exchanges) > 1 else {}


@dataclass(frozen=True)
class Question:
    key: tuple[str, int, Pass]
    """Conversation, exchange and pass."""
    blocks: tuple[str, ...]
    """The encoder's text. A block attends to itself and to earlier blocks."""
    prefix: str = ""
    """Text that the decoder is given before it answers."""
    pattern: str | None = None
    """A regular expression that the whole answer must match."""
    truncated: bool = False
    """Whether part of the conversation was left out."""
    draft: str = ""
    """A likely answer. It can only save time."""
    topic: tuple[str, ...] = ()
    """Tells apart the questions of one pass: a kind, then the names that it is about."""
    opening_only: bool = False
    """Only `Answer.openings` will be read, so one decoder step is enough."""
    whole_answers: tuple[str, ...] = ()
    """Words that are a whole answer, so that a model may stop at one. They can only save time."""


@dataclass(frozen=True)
class Answer:
    text: str
    pieces: tuple[tuple[str, float], ...] = ()
    """The text token by token, each with its probability, if the model gives one."""
    openings: Mapping[str, float] = field(default_factory=dict)
    """The likeliest first tokens, with their probabilities. Only a question with no pattern."""


Asking = Generator[Sequence[Question], Sequence[Answer | None], T]
"""Yields questions, is sent their answers, and in the end returns what it made of them.

An answer is None if it did not end.
"""


@dataclass(frozen=True)
class Tracked:
    """What pass 1 made of a user turn."""

    state: dict[str, str]
    user_actions: tuple[str, ...]
    probabilities: Mapping[str, float] = field(default_factory=dict)
    """Of the user actions."""
    doubted: Mapping[str, float] = field(default_factory=dict)
    """The user actions that the model suspected and that were dropped, with their probabilities."""
    read: bool = True
    """False if an answer could not be parsed."""
    truncated: bool = False
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True)
class Selected:
    """What pass 2 chose."""

    actions: tuple[str, ...]
    reply: str | None = None
    """If the format writes one."""
    read: bool = True
    truncated: bool = False
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True)
class Format(ABC):
    count_tokens: Callable[[str], int]
    input_limit: int
    """Encoder tokens. The schema and the newest exchange are kept even past it."""

    name: ClassVar[str]
    blockwise: ClassVar[bool]
    """Whether questions have one block an exchange, so that a block's age means something."""
    default_lengths: ClassVar[tuple[int, int]]
    """Input and target tokens that are enough for the corpora."""
    longest_answer: ClassVar[int] = 0
    """The tokens that decoding allows, where that is more than a model was trained with."""

    @classmethod
    def with_default_limit(cls, count_tokens: Callable[[str], int]) -> "Format":
        return cls(count_tokens, cls.default_lengths[0])

    @abstractmethod
    def track(self, past: Context, waiting: Sequence[Exchange]) -> Asking[list[Tracked]]:
        """Pass 1 for each exchange that follows those of `past`, which may have none."""

    @abstractmethod
    def select(
        self, context: Context, recommended: Sequence[str], strict: bool
    ) -> Asking[Selected]:
        """Pass 2. When `strict`, the answer is one or more of the recommended actions."""

    @abstractmethod
    def right_answer(self, question: Question, gold: Context) -> str:
        """The answer that leads to the labels of the last exchange of `gold`."""

    @abstractmethod
    def gold(self, dialogue: Dialogue) -> Iterator[tuple[Question, str]]:
        """The questions that a model is trained on, each with its right answer."""

    def shown(self, dialogue: Dialogue, turn: int) -> Iterator[tuple[Question, str]]:
        """Every question of one turn, for a person to read."""
        number = len(dialogue.before) + turn
        return (pair for pair in self.gold(dialogue) if pair[0].key[1] == number)


def call_of(question: Question, answer: Answer | None) -> Call:
    return Call(question.blocks, question.prefix, answer.text if answer else None)


def look_up(table: Mapping[str, T], text: str) -> T:
    """What a name in the model's answer stands for."""
    if text.strip() not in table:
        raise UnreadableError(f"{text.strip()!r} is not in the schema")
    return table[text.strip()]


def split_list(text: str, separator: str | None) -> list[str]:
    return [item.strip() for item in text.split(separator) if item.strip()]
