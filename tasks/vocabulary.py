"""T5's vocabulary for SeqIO, fetched from the hub when it is first used."""

from collections.abc import Sequence
from functools import cached_property

import seqio
import tensorflow as tf

from anytod.weights.vocabulary import EOS, UNKNOWN
from anytod.weights.vocabulary_files import vocabulary_path


class LazyVocabulary(seqio.Vocabulary):
    """Loads its file on first use, so that registering a task downloads nothing.

    SeqIO's stock vocabulary would be read from Google Cloud.
    """

    def __init__(self, source: str) -> None:
        super().__init__()
        self.source = source

    @cached_property
    def _loaded(self) -> seqio.SentencePieceVocabulary:
        return seqio.SentencePieceVocabulary(str(vocabulary_path(self.source)))

    @property
    def sp_model(self) -> bytes:
        return bytes(self._loaded.sp_model)

    @property
    def eos_id(self) -> int:
        return EOS

    @property
    def unk_id(self) -> int:
        return UNKNOWN

    @property
    def _base_vocab_size(self) -> int:
        return int(self._loaded.vocab_size)

    def _encode(self, text: str) -> Sequence[int]:
        return list(self._loaded.encode(text))

    def _decode(self, ids: Sequence[int]) -> str:
        return str(self._loaded.decode(ids))

    def _encode_tf(self, text: tf.Tensor) -> tf.Tensor:
        return self._loaded.encode_tf(text)

    def _decode_tf(self, ids: tf.Tensor) -> tf.Tensor:
        return self._loaded.decode_tf(ids)
