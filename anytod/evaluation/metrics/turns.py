"""The unit that every metric scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from anytod.dialogue import AnswerKey, Dialogue, Exchange, Label, Reply


@dataclass(frozen=True)
class ScoredTurn:
    """One turn of a dialogue, with its labels and the agent's reply."""

    dialogue: Dialogue
    number: int
    replies: Sequence[Reply]
    """The agent's replies to the whole dialogue."""

    @property
    def gold(self) -> Exchange:
        return self.dialogue.exchanges[self.number]

    @property
    def key(self) -> AnswerKey:
        return self.dialogue.keys[self.number]

    @property
    def predicted(self) -> Reply:
        return self.replies[self.number]

    def has(self, label: Label) -> bool:
        """Whether the corpus labels this part of the turn."""
        is_users = label in ("state", "user_actions")
        side = self.dialogue.tracked if is_users else self.dialogue.answered
        return side and label not in self.key.unlabelled


def scored_turns(
    dialogues: Sequence[Dialogue], replies: Sequence[Sequence[Reply]]
) -> list[ScoredTurn]:
    return [
        ScoredTurn(dialogue, number, dialogue_replies)
        for dialogue, dialogue_replies in zip(dialogues, replies, strict=True)
        for number, key in enumerate(dialogue.keys)
        if key.scored
    ]
