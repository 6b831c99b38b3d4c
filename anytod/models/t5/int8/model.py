"""T5 in 8 bits on a CPU. It cannot constrain its answers, so it serves only the `ask` format."""

from collections.abc import Sequence

from anytod.formats import Answer, Question, format_named
from anytod.models.t5.int8.cache import Conversion
from anytod.models.t5.int8.engine import Engine, Step
from anytod.weights.vocabulary import EOS, Vocabulary

# Bounds the memory of a batch. More tokens at once are no faster.
_TOKENS_A_BATCH = 1024


class Int8Model:
    """A text model that decodes answers greedily."""

    def __init__(self, conversion: Conversion) -> None:
        self._vocabulary = Vocabulary(conversion.vocabulary.read_bytes())
        self.format = format_named(conversion.format).with_default_limit(self._vocabulary.count)
        self.signature = f"{conversion.signature}|engine:int8"
        self._engine = Engine(conversion.folder)

    def answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        inputs = [self._vocabulary.encode_blocks(question.blocks)[0] for question in questions]
        answers: dict[int, Answer | None] = {}
        waiting = sorted(range(len(inputs)), key=lambda number: -len(inputs[number]))
        while waiting:
            size = max(1, _TOKENS_A_BATCH // len(inputs[waiting[0]]))
            batch, waiting = waiting[:size], waiting[size:]
            decoded = self._decode([questions[n] for n in batch], [inputs[n] for n in batch])
            answers |= dict(zip(batch, decoded, strict=True))
        return [answers[number] for number in range(len(inputs))]

    def _decode(
        self, questions: Sequence[Question], inputs: Sequence[Sequence[int]]
    ) -> list[Answer | None]:
        def ends_at_once(row: int, first_token: int) -> bool:
            question, word = questions[row], self._vocabulary.spelling(first_token).strip()
            return question.opening_only or word in question.whole_answers

        decoded = self._engine.decode(inputs, self.format.longest_answer, ends_at_once)
        return [self._as_text(steps) if steps else None for steps in decoded]

    def _as_text(self, steps: Sequence[Step]) -> Answer:
        vocabulary, chosen = self._vocabulary, [step[0] for step in steps]
        pieces = tuple(
            (vocabulary.spelling(token), probability)
            for token, probability in chosen
            if token != EOS
        )
        text = vocabulary.decode([token for token, _ in chosen])
        return Answer(text, pieces, vocabulary.by_spelling(steps[0]))
