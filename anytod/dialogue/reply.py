"""The record of one turn that an agent answered, for a bot or for a corpus."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from anytod.dialogue.conversation import Exchange
from anytod.dialogue.progress import Progress


@dataclass(frozen=True)
class ModelCall:
    """One question to a text model, and its answer."""

    input: tuple[str, ...]
    prefix: str
    answer: str | None


@dataclass(frozen=True)
class Reply:
    """One turn: what the user said, what the agent made of it, and its answer.

    Example:
        reply = conversation.say("I'd like to renew Emma")
        reply.text      # "For one week or two?"
        reply.state     # {"title": "Emma"}
        reply.selected  # ("request_period",)

    Attributes:
        utterance: What the user said.
        text: The answer. `str(reply)` gives it too.
        state: The slots that are set at the end of the turn, after any that the program cleared.
        user_actions: What the user did in this turn.
        recommended: The system actions that the program returned.
        selected: The system actions that were carried out.
        heard: The values that the tracker took from this turn.
        probabilities: The tracker's probability for each user action, if it gives any.
        off_topic: Whether the user said something that the task does not cover.
        results: What this turn's calls returned, by function.
        rejections: The messages with which the bot refused values.
        failed: The actions whose call failed, each with its message.
        error: The traceback, if the designer's code went wrong.
        seconds: How long a live turn took.
        doubted: The user actions that the tracker suspected and dropped, with their probabilities.
        truncated: Whether the model saw only part of the message or of the conversation.
        tracking_read: False if the tracker's answer could not be parsed, so the state stayed.
        selection_read: False if the selector's answer could not be parsed.
        model_calls: The text model's questions and answers. Only an evaluation keeps them.
        is_written: Whether a model wrote `text`, rather than the templates. Never so for a bot.
        notes: Whatever else a model has to show about the turn, as JSON values.
        values: The slots of `state`, parsed by their types.
        buttons: What the user can press, each a dict with a `title` and a `payload` to send back.
        goals: The goals that are open at the end of the turn, the current one first.
        memory: What the program keeps for the conversation.
        progress: What the next turn needs to go on with goals and confirmations.
    """

    utterance: str
    text: str
    state: dict[str, str]
    user_actions: tuple[str, ...] = ()
    recommended: tuple[str, ...] = ()
    selected: tuple[str, ...] = ()
    heard: dict[str, str] = field(default_factory=dict)
    probabilities: dict[str, float] = field(default_factory=dict)
    off_topic: bool = False
    results: dict[str, dict[str, Any]] = field(default_factory=dict)
    rejections: tuple[str, ...] = ()
    failed: dict[str, str] = field(default_factory=dict)
    error: str | None = None
    seconds: float = 0.0
    doubted: dict[str, float] = field(default_factory=dict)
    truncated: bool = False
    tracking_read: bool = True
    selection_read: bool = True
    model_calls: tuple[ModelCall, ...] = ()
    notes: dict[str, Any] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    buttons: list[dict[str, str]] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    is_written: bool = False

    def __str__(self) -> str:
        return self.text

    @property
    def goals(self) -> tuple[str, ...]:
        return tuple(goal.name for goal in self.progress.goals)

    @property
    def readable(self) -> bool:
        """Whether all of the model's answers could be parsed."""
        return self.tracking_read and self.selection_read

    def as_exchange(self) -> Exchange:
        """The turn as later turns see it in their history."""
        return Exchange(
            self.utterance,
            dict(self.state),
            self.user_actions,
            self.selected,
            self.text,
            copy.deepcopy(flattened(self.results)),
        )


def flattened(results: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    """Merges all functions' fields into one dict, which also has each result by function name."""
    fields = {name: value for result in results.values() for name, value in result.items()}
    return {**results, **fields}
