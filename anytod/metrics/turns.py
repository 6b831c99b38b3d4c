"""The unit that every metric scores."""

from dataclasses import dataclass

from anytod.dialogue import AnswerKey, Exchange, Outcome, Schema


@dataclass(frozen=True)
class ScoredTurn:
    schema: Schema
    gold: Exchange
    key: AnswerKey
    outcome: Outcome

    @property
    def predicted(self) -> Exchange:
        return self.outcome.exchange
