"""What every format offers: for each pass, a question, its gold answer and a parser."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from anytod.dialogue import Dialogue, Exchange, Schema, recommend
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

    def question(
        self, which: Pass, blocks: tuple[str, ...], prefix: str, pattern: str, dropped: int
    ) -> "Question":
        """`dropped` is how many of the oldest exchanges the blocks leave out."""
        said = [one.utterance for one in self.exchanges] + [
            one.reply for one in self.exchanges[:-1]
        ]
        truncated = dropped > 0 or any(heard(text) != fold(text) for text in said)
        key = self.conversation, len(self.exchanges) - 1, which
        return Question(key, blocks, prefix, pattern, truncated)

    @property
    def previous_state(self) -> Mapping[str, str]:
        return self.exchanges[-2].state if len(self.exchanges) > 1 else {}


@dataclass(frozen=True)
class Question:
    key: tuple[str, int, Pass]
    """Conversation, exchange and pass."""
    blocks: tuple[str, ...]
    """The encoder's text. A block attends to itself and to earlier blocks."""
    prefix: str
    """Text that the decoder is given before it answers."""
    pattern: str
    """A regular expression that the whole answer must match."""
    truncated: bool
    """Whether part of the conversation was left out."""
    draft: str = ""
    """A likely answer. It can only save time."""


@dataclass(frozen=True)
class Answer:
    text: str
    pieces: tuple[tuple[str, float], ...] = ()
    """The text token by token, each with its probability, if the model gives one."""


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

    @classmethod
    def with_default_limit(cls, count_tokens: Callable[[str], int]) -> "Format":
        return cls(count_tokens, cls.default_lengths[0])

    def gold(self, dialogue: Dialogue) -> Iterator[tuple[Question, str]]:
        """Every labelled pass with its right answer, as a model is trained on them."""
        for count, key in enumerate(dialogue.keys, 1):
            context = Context(dialogue.id, dialogue.schema, dialogue.exchanges[:count])
            if dialogue.tracked and key.trusted:
                yield self.ask_tracking(context), self.write_tracking(context)
            if key.scored:
                recommended = recommend(dialogue.program, dialogue.schema, context.exchanges)
                yield self.ask_selection(context, recommended, False), self.write_selection(context)

    @abstractmethod
    def ask_tracking(self, context: Context) -> Question:
        """Pass 1. It reads only what was said, so all turns of a replay can be asked at once."""

    @abstractmethod
    def write_tracking(self, context: Context) -> str:
        """The answer that gives the last exchange its state and user actions."""

    @abstractmethod
    def read_tracking(self, context: Context, text: str) -> tuple[dict[str, str], tuple[str, ...]]:
        """The state and the user actions. Raises `UnreadableError`."""

    def checked_tracking(self, context: Context, answer: Answer) -> Answer:
        """An answer to pass 1, with what the model was unsure of mended or left out."""
        return answer

    def action_probabilities(self, context: Context, answer: Answer) -> dict[str, float]:
        """For each user action in a readable answer to pass 1."""
        whole = math.prod(probability for _, probability in answer.pieces)
        return dict.fromkeys(self.read_tracking(context, answer.text)[1], whole)

    @abstractmethod
    def ask_selection(self, context: Context, recommended: Sequence[str], strict: bool) -> Question:
        """Pass 2. When `strict`, the answer is one or more of the recommended actions."""

    @abstractmethod
    def write_selection(self, context: Context) -> str:
        """The answer that gives the last exchange its system actions."""

    @abstractmethod
    def read_selection(self, context: Context, text: str) -> tuple[tuple[str, ...], str | None]:
        """The system actions, and the reply if the format writes one. Raises `UnreadableError`."""


def look_up(table: Mapping[str, T], text: str) -> T:
    """What a name in the model's answer stands for."""
    if text.strip() not in table:
        raise UnreadableError(f"{text.strip()!r} is not in the schema")
    return table[text.strip()]


def split_list(text: str, separator: str | None) -> list[str]:
    return [item.strip() for item in text.split(separator) if item.strip()]
