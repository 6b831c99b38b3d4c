"""T5 on text-to-text tasks, which have no dialogues."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from anytod.agent.predictor import StopCheck
from anytod.data.batching import to_batch
from anytod.data.examples import plain_example
from anytod.data.text_tasks import Lengths, Pair
from anytod.devices.sharding import Layout
from anytod.errors import InputError
from anytod.models.t5.config import Decoding
from anytod.models.t5.decoding import BatchGenerator
from anytod.models.t5.likelihoods import Likelihoods
from anytod.models.t5.metadata import T5Metadata
from anytod.weights.fingerprints import Samples

_BATCHES_BETWEEN_CHECKS = 8


class PairModel:
    """Decodes and scores the input and target pairs of a user's own task."""

    def __init__(
        self,
        metadata: T5Metadata,
        weights: Iterable[tuple[str, np.ndarray]],
        decoding: Decoding,
        layout: Layout,
    ) -> None:
        """The weights must already be sharded by `layout`, with LoRA merged."""
        if metadata.network.age_bias:
            raise InputError(f"a model in the {metadata.format} format scores only dialogues")
        self._network = replace(metadata.network, lora_rank=0)
        self._decoding, self._layout, samples = decoding, layout, Samples()
        self._params = dict(samples.taken_from(weights))
        model_signature = metadata.signature(samples.fingerprint())
        self.signature = f"{model_signature}|beams:{decoding.beams}"

    def predict(
        self, pairs: Sequence[Pair], lengths: Lengths, check_stop: StopCheck
    ) -> list[tuple[int, ...]]:
        generator = BatchGenerator(
            self._network, self._params.items(), self._decoding, *lengths, self._layout.mesh
        )
        predictions: list[tuple[int, ...]] = []
        size = _BATCHES_BETWEEN_CHECKS * self._rows
        for start in range(0, len(pairs), size):
            check_stop()
            predictions += generator.generate_tokens(
                [pair.inputs for pair in pairs[start : start + size]]
            )
        return predictions

    def score(self, pairs: Sequence[Pair], lengths: Lengths) -> list[float]:
        """The log-probability of each target."""
        likelihoods, scores = Likelihoods(self._network, self._layout, scan_layers=False), []
        for start in range(0, len(pairs), self._rows):
            # The last batch is filled up, so that it has the shape of the others.
            full = itertools.islice(itertools.cycle(pairs[start : start + self._rows]), self._rows)
            batch = to_batch([[plain_example(*pair)] for pair in full], lengths)
            scores += likelihoods.of_rows(self._params, batch).tolist()
        return scores[: len(pairs)]

    @property
    def _rows(self) -> int:
        shards = self._layout.data_parallel
        return math.ceil(self._decoding.batch_size / shards) * shards
