"""Packs the examples of either format into the features that our model reads."""

from collections.abc import Mapping

import seqio
import tensorflow as tf

from anytod.data.examples import INPUT_COLUMNS, TARGET_COLUMNS
from anytod.tasks.preprocessors import INPUT_FEATURES, TARGET_FEATURES

_SPEC = seqio.FeatureConverter.FeatureSpec(dtype=tf.int32)
_RENAMED = dict(
    zip(INPUT_COLUMNS + TARGET_COLUMNS, INPUT_FEATURES + TARGET_FEATURES, strict=True)
) | {
    "encoder_segment_ids": "inputs_segment_ids",
    "decoder_segment_ids": "targets_segment_ids",
}
_SIDES = dict.fromkeys(INPUT_FEATURES, "inputs") | dict.fromkeys(TARGET_FEATURES, "targets")


class BlockFeatureConverter(seqio.FeatureConverter):
    """Packs examples with their block numbers, as `stream` tasks need.

    `paper` tasks also work with SeqIO's `EncDecFeatureConverter`.
    """

    TASK_FEATURES = dict.fromkeys(("inputs", "targets"), _SPEC)
    MODEL_FEATURES = dict.fromkeys((*_RENAMED, "decoder_input_tokens"), _SPEC)
    PACKING_FEATURE_DTYPES: Mapping[str, tf.DType] = {}

    def __init__(self) -> None:
        super().__init__(pack=True)

    def _convert_features(
        self, ds: tf.data.Dataset, task_feature_lengths: Mapping[str, int]
    ) -> tf.data.Dataset:
        def rename(packed: dict[str, tf.Tensor]) -> dict[str, tf.Tensor]:
            packed |= {name: tf.maximum(packed[name] - 1, 0) for name in _SIDES}
            row = {ours: packed[theirs] for ours, theirs in _RENAMED.items()}
            previous = tf.roll(row["decoder_target_tokens"], 1, axis=0)
            return row | {"decoder_input_tokens": previous * tf.sign(row["decoder_positions"])}

        if "input_blocks" not in ds.element_spec:
            ds = ds.map(_as_one_block)
        # SeqIO's packing treats zero as padding, so we add 1 here and subtract it in `rename`.
        raised = ds.map(lambda example: {name: example[name] + 1 for name in _SIDES})
        lengths = {name: task_feature_lengths[side] for name, side in _SIDES.items()}
        return self._pack_or_pad(raised, lengths).map(rename)

    def get_model_feature_lengths(self, task_feature_lengths: Mapping[str, int]) -> dict[str, int]:
        return {
            name: task_feature_lengths["inputs" if name.startswith("encoder") else "targets"]
            for name in self.MODEL_FEATURES
        }


def _as_one_block(example: dict[str, tf.Tensor]) -> dict[str, tf.Tensor]:
    inputs, targets = example["inputs"], example["targets"]
    return example | {
        "input_blocks": tf.zeros_like(inputs),
        "target_blocks": tf.zeros_like(targets),
        "target_offsets": tf.range(tf.size(targets)),
        "target_weights": tf.ones_like(targets),
    }
