"""T5 as the agent's model."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from anytod.agent.fingerprints import Samples
from anytod.engine.adapters import SHIPPED, StoredModel, find_model
from anytod.engine.checkpoints import Description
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
        lengths = description.input_length, description.target_length
        self._generator = (
            Generator(*given, description.target_length)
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
    def at(cls, path: Path | None) -> "T5Model":
        """A live model. Without a path, the shipped one."""
        stored = find_model(path or SHIPPED)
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
    network = description.network
    adapter = f"+lora{network.lora_rank}" if network.lora_rank else ""
    return (
        f"t5-{network.emb_dim}x{network.num_encoder_layers}{adapter}#{fingerprint}"
        f"|trained_on:{description.task or 'unknown'}"
        f"|input_limit:{description.input_length}|beams:{decoding.beams}"
        f"|constrained:{'yes' if decoding.constrained else 'no'}"
    )
