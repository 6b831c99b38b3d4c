"""T5 in JAX, answering a format's questions."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from anytod.devices.sharding import Layout
from anytod.formats import Answer, Question, format_named
from anytod.models.t5.config import Decoding
from anytod.models.t5.decoding import BatchGenerator, Constraints, Generator, Request
from anytod.models.t5.decoding.search import Generated
from anytod.models.t5.metadata import T5Metadata
from anytod.models.t5.weight_files.adapters import StoredWeights
from anytod.weights.fingerprints import Samples
from anytod.weights.vocabulary import Vocabulary

if TYPE_CHECKING:  # Importing this at run time would load Orbax in every chat.
    from anytod.models.t5.weight_files.t5x_checkpoints import T5xWeights

Weights = Iterable[tuple[str, np.ndarray]]


class JaxModel:
    """A text model that tokenises questions, and decodes their answers with T5 in JAX."""

    def __init__(
        self,
        metadata: T5Metadata,
        weights: Weights,
        vocabulary: Vocabulary,
        decoding: Decoding,
        layout: Layout | None = None,
        live: bool = False,
    ) -> None:
        """The weights must have LoRA merged. A `live` model answers one turn at a time."""
        form = format_named(metadata.format, metadata.ablations)
        self.format = form(vocabulary.count, metadata.input_length)
        self._vocabulary = vocabulary
        self._constraints = Constraints(vocabulary) if decoding.constrained else None
        samples = Samples()
        shared_arguments = metadata.network, samples.taken_from(weights), decoding
        # A format with many short answers may train on rows shorter than its longest answer.
        longest = max(metadata.target_length, self.format.longest_answer)
        lengths = metadata.input_length, longest
        self._generator = (
            Generator(*shared_arguments, longest)
            if live or self.format.blockwise
            else BatchGenerator(*shared_arguments, *lengths, layout.mesh if layout else None)
        )
        self.signature = _signature(metadata, samples.fingerprint(), decoding)

    @classmethod
    def load(
        cls, stored: "StoredWeights | T5xWeights", decoding: Decoding, layout: Layout | None = None
    ) -> "JaxModel":
        weights = stored.merged_weights(layout)
        return cls(stored.metadata(), weights, stored.vocabulary(), decoding, layout)

    @classmethod
    def live(cls, stored: StoredWeights) -> "JaxModel":
        weights = stored.merged_weights()
        return cls(stored.metadata(), weights, stored.vocabulary(), Decoding(), live=True)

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
        return [
            self._as_text(best) if best else None for best in self._generator.generate(requests)
        ]

    def _as_text(self, best: Generated) -> Answer:
        pieces = zip(map(self._vocabulary.spelling, best.tokens), best.probabilities, strict=True)
        openings = self._vocabulary.by_spelling(best.openings)
        return Answer(self._vocabulary.decode(best.tokens), tuple(pieces), openings)


def _signature(metadata: T5Metadata, fingerprint: str, decoding: Decoding) -> str:
    return (
        f"{metadata.signature(fingerprint)}"
        f"|input_limit:{metadata.input_length}|beams:{decoding.beams}"
        f"|constrained:{'yes' if decoding.constrained else 'no'}"
    )
