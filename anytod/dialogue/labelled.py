"""Conversations from a corpus, with the labels that are needed to score them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from anytod.dialogue.conversation import BackEnd, Exchange
from anytod.dialogue.program import Program
from anytod.dialogue.schema import Schema
from anytod.errors import InputError

Label = Literal["state", "user_actions", "selected", "reply"]


@dataclass(frozen=True)
class Frame:
    """The part of a user's turn that is about one service. SGD's official score counts these."""

    domain: str
    """The name of the service."""
    slots: frozenset[str]
    seen: bool


@dataclass(frozen=True)
class AnswerKey:
    """How to score one exchange."""

    values: Mapping[str, tuple[str, ...]]
    """Every accepted wording of each slot that is set and scored."""
    slots: frozenset[str]
    """The slots that are scored, set or not."""
    seen: bool = True
    """Whether the turn's task occurs in training."""
    domain: str = ""
    scored: bool = True
    """False if the system's turn has no label. The exchange is still tracked, as history."""
    trusted: bool = True
    """False if the corpus marks the user's labels as bad. Tracking is not trained on them."""
    frames: tuple[Frame, ...] = ()
    are_action_values: bool = False
    """Whether `values` are entered with the system's action, as ABCD's are."""
    unlabelled: frozenset[Label] = frozenset()
    """The labels that this turn lacks, though other turns may have them."""

    @classmethod
    def exact(cls, exchange: Exchange, schema: Schema) -> "AnswerKey":
        """Scores every slot, and accepts only the exchange's own values."""
        values = {slot: (value,) for slot, value in exchange.state.items()}
        return cls(values, frozenset(slot.name for slot in schema.tracked_slots))


@dataclass(frozen=True)
class Verdict:
    """What a corpus's own scorer makes of a whole dialogue."""

    passed: Mapping[str, bool]
    replies: Sequence[tuple[str, str]]
    """Pairs of the system's reply and the corpus's reply, in the form that BLEU compares."""


@dataclass(frozen=True)
class Dialogue:
    """A labelled conversation. `exchanges` hold the gold labels, and each has a key."""

    id: str
    schema: Schema
    program: Program
    exchanges: tuple[Exchange, ...]
    keys: tuple[AnswerKey, ...]
    group: str | None = None
    """A part of the corpus that gets scores of its own, such as `single_service`."""
    tracked: bool = True
    """Whether states and user actions are labelled."""
    problems: tuple[str, ...] = ()
    """The kind of each annotation error that the reader met."""
    back_end: BackEnd | None = None
    """If there is a back end, replies always come from the templates, which it fills."""
    judge: Callable[[Sequence[Exchange]], Verdict] | None = None
    judge_state: Callable[[Mapping[str, str], AnswerKey], bool] | None = None
    """Whether the corpus's own scorer takes a turn's state as right, if it has no frames."""
    before: tuple[Exchange, ...] = ()
    """Earlier exchanges that the agent is given with their labels, and that are not scored."""
    answered: bool = True
    """False where a corpus has only the user's side."""
    tells_system_actions: bool = True
    """Whether the agent is told the earlier system actions. If not, it must predict them."""
    has_fair_templates: bool = True
    """False if the reply templates are missing, or are filled from the corpus's own reply."""
    parts: tuple["Dialogue", ...] = ()
    """If there are any, a model reads these in its place: the same turns, once for each service."""

    def __post_init__(self) -> None:
        if not isinstance(self.id, str):
            raise InputError(f"a dialogue's id must be text, and {self.id!r} is not")
        if len(self.keys) != len(self.exchanges):
            raise InputError(f"dialogue {self.id} needs one AnswerKey for each exchange")
        for turn, exchange in enumerate(self.exchanges):
            for slot, value in exchange.state.items():
                if not isinstance(value, str):
                    cause = f"the value of {slot} is {value!r}, which is not text"
                    raise InputError(f"dialogue {self.id}, turn {turn}: {cause}")

    @property
    def as_read(self) -> tuple["Dialogue", ...]:
        """The dialogues that a model reads for this one."""
        return self.parts or (self,)

    def changed(self, change: Callable[["Dialogue"], "Dialogue"]) -> "Dialogue":
        """Applies a change to the dialogue, and to each of its parts."""
        whole = change(self)
        return replace(whole, parts=tuple(map(change, self.parts))) if self.parts else whole
