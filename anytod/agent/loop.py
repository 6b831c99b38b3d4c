"""The loop that answers a turn. Chat, a bot's tests, the server and evaluation all use it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from anytod.agent.listener import Listener
from anytod.agent.selector import Choice, FirstRecommended, Selected, Selector
from anytod.agent.system import Recommendation, System
from anytod.agent.tracker import Context, Tracked, Tracker
from anytod.dialogue import Exchange, Reply


@dataclass(frozen=True)
class Waiting:
    """User turns that wait for an answer: one in a live conversation, and all in a replay."""

    past: Context
    exchanges: tuple[Exchange, ...]
    """In a replay, each exchange holds the corpus's answer, which later turns see as history."""
    system: System[Any]
    listener: Listener = field(default_factory=Listener)
    retells: bool = False
    """Whether the program and the selector get the earlier actions as the tracker predicts them."""


@dataclass(frozen=True)
class _TrackedTurn:
    context: Context
    tracked: Tracked
    system: System[Any]


@dataclass(frozen=True)
class Agent:
    """A tracker and a selector, with the loop that runs a program between them."""

    tracker: Tracker
    selector: Selector

    @classmethod
    def around(cls, tracker: Tracker) -> "Agent":
        """Builds an agent from a tracker. A tracker that is also a selector does both jobs."""
        return cls(tracker, tracker if isinstance(tracker, Selector) else FirstRecommended())

    def respond(self, conversations: Sequence[Waiting], *, live: bool) -> Iterator[Reply]:
        """Yields a reply for each waiting turn, one conversation after another.

        Each `live` turn runs to its end before the next program starts, so that a program sees
        what earlier calls did. A replay selects the actions of all its turns in one batch.
        """
        turns = list(self._hear(conversations))
        batches = [[turn] for turn in turns] if live else [turns]
        for batch in batches:
            recommendations = [turn.system.recommend(turn.context, turn.tracked) for turn in batch]
            selections = self._select(batch, recommendations)
            for turn, recommended, selected in zip(batch, recommendations, selections, strict=True):
                reply = turn.system.act(turn.context, recommended, selected)
                yield _with_the_models_records(reply, turn.tracked, selected)

    def _hear(self, conversations: Sequence[Waiting]) -> Iterator[_TrackedTurn]:
        """Tracks the turns that need a tracker in one batch, and checks what it found."""
        obvious = [conversation.listener.obvious() for conversation in conversations]
        others = [other for other, known in zip(conversations, obvious, strict=True) if not known]
        pasts = [other.listener.shown(other.past) for other in others]
        tracked = iter(self.tracker.track_several(pasts, [other.exchanges for other in others]))
        for conversation, known in zip(conversations, obvious, strict=True):
            past, listener = conversation.past, conversation.listener
            turns = [known] if known else next(tracked)
            for exchange, turn in zip(conversation.exchanges, turns, strict=True):
                # The corpus's answer to this turn stays hidden from the program and the selector.
                said = Exchange(exchange.utterance)
                if not known:
                    turn = listener.checked(past.followed_by(said), turn)
                told = turn.retelling(past) if conversation.retells else past
                yield _TrackedTurn(
                    told.followed_by(turn.labelling(said)), turn, conversation.system
                )
                past = past.followed_by(turn.labelling(exchange))

    def _select(
        self, turns: Sequence[_TrackedTurn], recommendations: Sequence[Recommendation]
    ) -> list[Selected]:
        choices = [
            Choice(turn.context, recommendation.actions, recommendation.strict)
            for turn, recommendation in zip(turns, recommendations, strict=True)
            if recommendation.needs_selection
        ]
        selected = iter(self.selector.select(choices) if choices else ())
        return [
            next(selected) if recommendation.needs_selection else Selected(())
            for recommendation in recommendations
        ]


def _with_the_models_records(reply: Reply, tracked: Tracked, selected: Selected) -> Reply:
    return replace(
        reply,
        probabilities=dict(tracked.probabilities),
        doubted=dict(tracked.doubted),
        truncated=tracked.truncated or selected.truncated,
        tracking_read=tracked.read,
        selection_read=selected.read,
        model_calls=tracked.model_calls + selected.model_calls,
    )
