"""Trains an adapter further, on questions that need no corpus and no token cache."""

from collections.abc import Sequence
from pathlib import Path

from anytod.data.batching import Batch, to_batch
from anytod.data.examples import Example, plain_example
from anytod.devices.network import Params
from anytod.models.t5.trainable import T5Network
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.models.tunable import Lesson
from anytod.weights.vocabulary import EOS


class TunableAdapter:
    """An adapter in a format whose questions are one block each."""

    def __init__(self, path: Path) -> None:
        self._adapter = Adapter(path)
        self._vocabulary, metadata = self._adapter.vocabulary(), self._adapter.metadata()
        self._lengths, self.network = metadata.lengths, T5Network(metadata.network)

    def params(self) -> Params:
        return self._adapter.params()

    def fit_in_a_row(self, lessons: Sequence[Lesson]) -> bool:
        examples, (inputs, targets) = list(map(self._example, lessons)), self._lengths
        return (
            sum(len(example.inputs) for example in examples) <= inputs
            and sum(len(example.targets) for example in examples) <= targets
        )

    def batch(self, rows: Sequence[Sequence[Lesson]]) -> Batch:
        return to_batch([list(map(self._example, row)) for row in rows], self._lengths)

    def save(self, path: Path, params: Params, steps: int) -> None:
        self._adapter.save_trained_further(path, params, steps)

    def _example(self, lesson: Lesson) -> Example:
        question, answer = lesson
        [inputs] = self._vocabulary.encode_blocks(question.blocks)
        return plain_example(inputs, [*self._vocabulary.encode(answer), EOS])
