"""A tracker turns what the user said into a state and user actions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from anytod.agent.checks import allowed_part
from anytod.dialogue import Dialogue, Exchange, ModelCall, Schema

Actions = tuple[str, ...]


@dataclass(frozen=True)
class Context:
    """A conversation up to and including the exchange in question."""

    conversation: str
    """Names the conversation, and seeds whatever a format shuffles."""
    schema: Schema
    exchanges: Sequence[Exchange]

    @classmethod
    def of_turn(cls, dialogue: Dialogue, turn: int) -> "Context":
        """Builds the context of one turn of a corpus's dialogue, with the gold labels."""
        exchanges = (*dialogue.before, *dialogue.exchanges[: turn + 1])
        return cls(dialogue.id, dialogue.schema, exchanges)

    @property
    def utterance(self) -> str:
        """What the user has just said."""
        return self.exchanges[-1].utterance

    @property
    def previous_state(self) -> Mapping[str, str]:
        """The slots that were set before the user spoke."""
        return self.exchanges[-2].state if len(self.exchanges) > 1 else {}

    def followed_by(self, exchange: Exchange) -> "Context":
        return replace(self, exchanges=(*self.exchanges, exchange))


@dataclass(frozen=True)
class Tracked:
    """What a tracker made of one user turn."""

    state: dict[str, str]
    """Every slot that is set after the turn, not only those that changed."""
    user_actions: tuple[str, ...] = ()
    """What the user did, including `inform_<slot>` for each value that they gave."""
    probabilities: Mapping[str, float] = field(default_factory=dict)
    """The probability of each user action, if the tracker gives probabilities."""
    doubted: Mapping[str, float] = field(default_factory=dict)
    """The user actions that the tracker suspected and dropped, with their probabilities."""
    read: bool = True
    """False if a model's answer could not be parsed."""
    truncated: bool = False
    """Whether a model saw only part of what was said."""
    model_calls: tuple[ModelCall, ...] = ()
    history: tuple[tuple[Actions, Actions], ...] = ()
    """The user's and the system's actions in the latest earlier exchanges, if it predicts them."""

    def checked(self, context: Context) -> "Tracked":
        """Returns a copy without the slots, values and user actions that the schema forbids."""
        schema, before = context.schema, context.previous_state
        state, actions = allowed_part(schema, before, self.state, self.user_actions)
        return replace(self, state=state, user_actions=actions)

    def labelling(self, exchange: Exchange) -> Exchange:
        """Returns a copy of the exchange that has this state and these user actions."""
        return replace(exchange, state=self.state, user_actions=self.user_actions)

    def retelling(self, past: Context) -> Context:
        """Returns a copy of the earlier exchanges that has the actions of this `history`."""
        exchanges = list(past.exchanges)
        places = [place for place, exchange in enumerate(exchanges) if not exchange.aside]
        for place, (user, system) in zip(places[::-1], self.history[::-1], strict=False):
            exchanges[place] = replace(exchanges[place], user_actions=user, system_actions=system)
        return replace(past, exchanges=tuple(exchanges))


class Tracker(ABC):
    """Reads users' turns. To write one, implement `track`.

    Example:
        class Keywords(Tracker):
            def track(self, contexts):
                return [self._read(context) for context in contexts]

            def _read(self, context):
                actions = ("thank",) if "thanks" in context.utterance else ()
                return Tracked(dict(context.previous_state), actions)
    """

    is_trusted = False
    """Whether the output reaches the program unchecked, as the labels in a bot's test do."""

    @property
    def history_length(self) -> int:
        """A bot shows the tracker at most this many turns, and at least half as many."""
        return 16

    @property
    def predicts_history(self) -> bool:
        """Whether it reads only words, and fills `Tracked.history` anew in each turn."""
        return False

    @property
    def thresholds(self) -> Mapping[str, float]:
        """The least probability at which it keeps each kind of finding, for `--explain`."""
        return {}

    @property
    def signature(self) -> str:
        """The tracker's name and options, as shown beside a score."""
        return type(self).__name__

    @abstractmethod
    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        """Reads the last utterance of each conversation. Several come at once, for batching."""

    def track_several(
        self, pasts: Sequence[Context], waiting: Sequence[Sequence[Exchange]]
    ) -> list[list[Tracked]]:
        """Reads all the waiting turns of each conversation, as the replay of a corpus needs.

        Each turn builds on the checked turns before it. Override this only to save time.
        """
        pasts = list(pasts)
        tracked: list[list[Tracked]] = [[] for _ in pasts]
        for turn in range(max(map(len, waiting), default=0)):
            numbers = [number for number, exchanges in enumerate(waiting) if turn < len(exchanges)]
            contexts = [pasts[n].followed_by(Exchange(waiting[n][turn].utterance)) for n in numbers]
            for number, context, result in zip(
                numbers, contexts, self.track(contexts), strict=True
            ):
                tracked[number].append(result)
                exchange = result.checked(context).labelling(waiting[number][turn])
                pasts[number] = pasts[number].followed_by(exchange)
        return tracked


class NoModel(Tracker):
    """Hears nothing, and so shows what a program scores by itself."""

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        return [Tracked({}) for _ in contexts]
