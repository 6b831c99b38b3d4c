"""The one loop. Chat, a bot's tests, the server and evaluation all answer turns through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from anytod.agent.selector import Choice, FirstRecommended, Selected, Selector
from anytod.agent.system import Recommendation, System
from anytod.agent.tracker import Context, Tracked, Tracker
from anytod.dialogue import Exchange, Reply


@dataclass(frozen=True)
class Waiting:
    """User turns that wait for an answer: one in a live conversation, and all in a replay."""

    past: Context
    exchanges: tuple[Exchange, ...]
    """In a replay, each has the corpus's own answer, which later turns see as their history."""
    system: System[Any]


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
        """A tracker that is also a selector does both jobs."""
        return cls(tracker, tracker if isinstance(tracker, Selector) else FirstRecommended())

    def respond(self, conversations: Sequence[Waiting], *, live: bool) -> Iterator[Reply]:
        """Yields a reply for each waiting turn, one conversation after another.

        `live` turns go from program to action one at a time, so that a program sees what the
        calls of the turn before it did. The turns of a replay are selected for in one batch.
        """
        tracked = self._track(conversations, live)
        turns = list(self._check_values(conversations, tracked))
        for batch in [[turn] for turn in turns] if live else [turns]:
            recommendations = [turn.system.recommend(turn.context) for turn in batch]
            selections = self._select(batch, recommendations)
            for turn, recommended, selected in zip(batch, recommendations, selections, strict=True):
                reply = turn.system.act(turn.context, recommended, selected)
                yield _with_the_models_records(reply, turn.tracked, selected)

    def _track(self, conversations: Sequence[Waiting], live: bool) -> list[list[Tracked]]:
        """A live user's empty message changes nothing, and needs no tracker."""

        def is_silent(one: Waiting) -> bool:
            return live and not one.exchanges[0].utterance and not self.tracker.is_trusted

        def unchanged(one: Waiting) -> Tracked:
            return Tracked(dict(one.past.followed_by(one.exchanges[0]).previous_state))

        spoken = [one for one in conversations if not is_silent(one)]
        pasts, waiting = [one.past for one in spoken], [one.exchanges for one in spoken]
        tracked = iter(self.tracker.track_several(pasts, waiting))
        return [[unchanged(one)] if is_silent(one) else next(tracked) for one in conversations]

    def _check_values(
        self, conversations: Sequence[Waiting], tracked: Sequence[Sequence[Tracked]]
    ) -> Iterator[_TrackedTurn]:
        for conversation, own in zip(conversations, tracked, strict=True):
            past = conversation.past
            for exchange, turn in zip(conversation.exchanges, own, strict=True):
                # The corpus's answer to this turn stays hidden from the program and the selector.
                said = Exchange(exchange.utterance)
                if not self.tracker.is_trusted:
                    turn = turn.checked(past.followed_by(said))
                yield _TrackedTurn(
                    past.followed_by(turn.labelling(said)), turn, conversation.system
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
        return [next(selected) if one.needs_selection else Selected(()) for one in recommendations]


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
