"""A text model that knows the answers, and so measures the ceiling of a format."""

from collections.abc import Iterable, Sequence

from anytod.agent import Context
from anytod.dialogue import Dialogue
from anytod.formats import Answer, Format, Question
from anytod.models.t5.decoding import Constraints
from anytod.weights.vocabulary import Vocabulary


class Oracle:
    """Gives the right answers, passed through the tokeniser and constraints like a real model's."""

    signature = "oracle"

    def __init__(self, form: Format, vocabulary: Vocabulary, dialogues: Iterable[Dialogue]) -> None:
        self.format = form
        self._vocabulary, self._constraints = vocabulary, Constraints(vocabulary)
        self._dialogues = {part.id: part for dialogue in dialogues for part in dialogue.as_read}

    def answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        return list(map(self._answer, questions))

    def _answer(self, question: Question) -> Answer | None:
        name, index, _ = question.key
        dialogue = self._dialogues[name]
        gold = Context.of_turn(dialogue, index - len(dialogue.before))
        tokens = self._vocabulary.encode(self.format.right_answer(question, gold))
        if len(tokens) >= self.format.default_lengths[1]:
            return None
        if question.pattern and not self._constraints.start(question.pattern).accepts(tokens):
            return None
        return Answer(self._vocabulary.decode(tokens))
