"""Turns records into tokenised examples, with the same code that fills the token cache."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
import seqio
import tensorflow as tf

from anytod.corpora import Converter
from anytod.data.examples import ExampleMaker
from anytod.formats import Format
from anytod.weights.vocabulary import Vocabulary

# These follow the order of an example's columns. Positions are called offsets here, because
# SeqIO reserves names that end in `_positions`.
INPUT_FEATURES = ("inputs", "input_blocks")
TARGET_FEATURES = ("targets", "target_blocks", "target_offsets", "target_weights")


def tokenizer(
    form: type[Format], converter_of: Callable[[str], Converter]
) -> Callable[..., tf.data.Dataset]:
    """Makes a SeqIO preprocessor. `converter_of` gives the converter for a split's name."""

    def tokenize(
        dataset: tf.data.Dataset,
        output_features: Mapping[str, seqio.Feature],
        sequence_length: Mapping[str, int] | None,
    ) -> tf.data.Dataset:
        defaults = dict(zip(("inputs", "targets"), form.default_lengths, strict=True))
        lengths = {**defaults, **(sequence_length or {})}
        vocabulary = Vocabulary(output_features["inputs"].vocabulary.sp_model)
        maker = ExampleMaker(form.name, vocabulary, lengths["inputs"], lengths["targets"])
        converter = cache(converter_of)

        def examples(split: bytes, record: bytes, seed: np.ndarray) -> Iterator[dict[str, Any]]:
            dialogue = converter(split.decode())(json.loads(record))
            # The id seeds the paper format's indices, so a new id reshuffles them each epoch.
            dialogue = dialogue.changed(lambda one: replace(one, id=f"{one.id}/{seed.tolist()}"))
            for example in maker.examples(dialogue):
                columns = (*example.inputs.T, *example.targets.T)
                named = dict(zip(INPUT_FEATURES + TARGET_FEATURES, columns, strict=True))
                yield {name: named[name] for name in output_features}

        @seqio.map_over_dataset(num_seeds=1)
        def with_seed(row: dict[str, tf.Tensor], seed: tf.Tensor) -> tuple[tf.Tensor, ...]:
            return row["split"], row["record"], seed

        signature = dict.fromkeys(output_features, tf.TensorSpec([None], tf.int32))
        return with_seed(dataset).flat_map(
            lambda *row: tf.data.Dataset.from_generator(
                examples, output_signature=signature, args=row
            )
        )

    return tokenize
