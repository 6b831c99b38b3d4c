"""T5 as the agent's model."""

from collections.abc import Iterable, Sequence

import numpy as np

from anytod.engine.adapters import StoredModel
from anytod.engine.checkpoints import Description
from anytod.engine.fingerprints import Samples, model_signature
from anytod.engine.sharding import Layout
from anytod.engine.t5x_checkpoints import T5xModel
from anytod.formats import Answer, Question, format_named
from anytod.models.decoding import BatchGenerator, Constraints, Decoding, Generator, Request
from anytod.models.decoding.search import Generated
from anytod.models.vocabulary import Vocabulary

Weights = Iterable[tuple[str, np.ndarray]]


class T5Model:
    def __init__(
        self,
        description: Description,
        weights: Weights,
        vocabulary: Vocabulary,
        decoding: Decoding,
        layout: Layout | None = None,
        live: bool = False,
    ) -> None:
        """The weights have LoRA merged. A `live` model is for a turn at a time, not a corpus."""
        self.format = format_named(description.format)(vocabulary.count, description.input_length)
        self._vocabulary = vocabulary
        self._constraints = Constraints(vocabulary) if decoding.constrained else None
        samples = Samples()
        given = description.network, samples.taken_from(weights), decoding
        # Rows of many short answers are trained shorter than the longest answer.
        longest = max(description.target_length, self.format.longest_answer)
        lengths = description.input_length, longest
        self._generator = (
            Generator(*given, longest)
            if live or self.format.blockwise
            else BatchGenerator(*given, *lengths, layout.mesh if layout else None)
        )
        self.signature = _signature(description, samples.fingerprint(), decoding)

    @classmethod
    def load(
        cls, stored: StoredModel | T5xModel, decoding: Decoding, layout: Layout | None = None
    ) -> "T5Model":
        weights = stored.merged_weights(layout)
        return cls(stored.description(), weights, stored.vocabulary(), decoding, layout)

    @classmethod
    def live(cls, stored: StoredModel) -> "T5Model":
        weights = stored.merged_weights()
        return cls(stored.description(), weights, stored.vocabulary(), Decoding(), live=True)

    def answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        vocabulary = self._vocabulary
        requests = [
            Request(
                vocabulary.encode_blocks(question.blocks),
                vocabulary.encode(question.prefix),
                self._constraints.start(question.pattern)
                if self._constraints and question.pattern
                else None,
                vocabulary.encode(question.draft),
                question.opening_only,
            )
            for question in questions
        ]
        return [self._as_text(one) if one else None for one in self._generator.generate(requests)]

    def _as_text(self, best: Generated) -> Answer:
        pieces = zip(map(self._vocabulary.spelling, best.tokens), best.probabilities, strict=True)
        openings = self._vocabulary.by_spelling(best.openings)
        return Answer(self._vocabulary.decode(best.tokens), tuple(pieces), openings)


def _signature(description: Description, fingerprint: str, decoding: Decoding) -> str:
    return (
        f"{model_signature(description, fingerprint)}"
        f"|input_limit:{description.input_length}|beams:{decoding.beams}"
        f"|constrained:{'yes' if decoding.constrained else 'no'}"
    )
