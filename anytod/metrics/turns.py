"""The unit that every metric scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from anytod.dialogue import AnswerKey, Dialogue, Exchange, Outcome


@dataclass(frozen=True)
class ScoredTurn:
    dialogue: Dialogue
    number: int
    outcomes: Sequence[Outcome]
    """Of the whole dialogue."""

    @property
    def outcome(self) -> Outcome:
        return self.outcomes[self.number]

    @property
    def gold(self) -> Exchange:
        return self.dialogue.exchanges[self.number]

    @property
    def key(self) -> AnswerKey:
        return self.dialogue.keys[self.number]

    @property
    def predicted(self) -> Exchange:
        return self.outcome.exchange


def scored_turns(
    dialogues: Sequence[Dialogue], outcomes: Sequence[Sequence[Outcome]]
) -> list[ScoredTurn]:
    return [
        ScoredTurn(dialogue, number, results)
        for dialogue, results in zip(dialogues, outcomes, strict=True)
        for number, key in enumerate(dialogue.keys)
        if key.scored
    ]
