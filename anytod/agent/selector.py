"""A selector chooses the system's actions, given what the program recommended."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from anytod.agent.tracker import Context
from anytod.dialogue import ModelCall


@dataclass(frozen=True)
class Choice:
    """One turn for which a selector must choose the system's actions."""

    context: Context
    """The conversation. Its last exchange is tracked, but has no system side yet."""
    recommended: tuple[str, ...]
    strict: bool
    """Whether only recommended actions may be selected, rather than any in the schema."""


@dataclass(frozen=True)
class Selected:
    """What a selector chose."""

    actions: tuple[str, ...]
    reply: str | None = None
    """The reply's text, if the selector writes one. Otherwise the schema's templates give it."""
    read: bool = True
    """False if a model's answer could not be parsed."""
    truncated: bool = False
    model_calls: tuple[ModelCall, ...] = ()


class Selector(ABC):
    """Chooses system actions. To write one, implement `select`, as `FirstRecommended` does."""

    @abstractmethod
    def select(self, choices: Sequence[Choice]) -> list[Selected]:
        """Selects actions for each choice. Several come at once, for batching."""


class FirstRecommended(Selector):
    """Takes the program's first action. It serves a tracker that does not select."""

    def select(self, choices: Sequence[Choice]) -> list[Selected]:
        return [Selected(choice.recommended[:1]) for choice in choices]
