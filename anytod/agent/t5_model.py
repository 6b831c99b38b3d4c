"""T5 as the agent's model."""

import hashlib
from collections.abc import Sequence

import numpy as np

from anytod.engine.adapters import StoredModel
from anytod.engine.checkpoints import Description
from anytod.formats import Question, format_named
from anytod.models.config import Params
from anytod.models.decoding import Constraints, Decoding, Generator, Request
from anytod.models.vocabulary import Vocabulary


class T5Model:
    def __init__(
        self, description: Description, params: Params, vocabulary: Vocabulary, decoding: Decoding
    ) -> None:
        self.format = format_named(description.format)(vocabulary.count, description.input_length)
        self.signature = _signature(description, params, decoding)
        self._vocabulary = vocabulary
        self._constraints = Constraints(vocabulary) if decoding.constrained else None
        self._generator = Generator(
            description.network, params, decoding, description.target_length
        )

    @classmethod
    def load(cls, stored: StoredModel, decoding: Decoding) -> "T5Model":
        return cls(stored.description(), stored.params(), stored.vocabulary(), decoding)

    def answer(self, questions: Sequence[Question]) -> list[str | None]:
        vocabulary = self._vocabulary
        requests = [
            Request(
                vocabulary.encode_blocks(question.blocks),
                vocabulary.encode(question.prefix),
                self._constraints.start(question.pattern) if self._constraints else None,
            )
            for question in questions
        ]
        return [
            None if tokens is None else vocabulary.decode(tokens)
            for tokens in self._generator.generate(requests)
        ]


def _signature(description: Description, params: Params, decoding: Decoding) -> str:
    # The first row of every array tells models apart, without reading gigabytes.
    rows = (array[0] if array.ndim > 1 else array for _, array in sorted(params.items()))
    weights = hashlib.sha256(b"".join(np.asarray(row).tobytes() for row in rows)).hexdigest()[:8]
    network = description.network
    adapter = f"+lora{network.lora_rank}" if network.lora_rank else ""
    return (
        f"t5-{network.emb_dim}x{network.num_encoder_layers}{adapter}#{weights}"
        f"|trained_on:{description.task or 'unknown'}"
        f"|input_limit:{description.input_length}|beams:{decoding.beams}"
        f"|constrained:{'yes' if decoding.constrained else 'no'}"
    )
