"""A SentencePiece vocabulary with T5's special tokens."""

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache

import sentencepiece

PAD, EOS, UNKNOWN = 0, 1, 2
MIN_LEARNT_SIZE = 128


class Vocabulary:
    def __init__(self, model: bytes) -> None:
        """`model` is the content of a `spiece.model` file."""
        self.model = model
        self._pieces = sentencepiece.SentencePieceProcessor()
        self._pieces.load_from_serialized_proto(model)
        special = self._pieces.pad_id(), self._pieces.eos_id(), self._pieces.unk_id()
        if special != (PAD, EOS, UNKNOWN):
            raise ValueError("padding, end and unknown must be tokens 0, 1 and 2")
        self.size: int = self._pieces.get_piece_size()
        # Every turn of a dialogue repeats the schema and the turns before it.
        self.encode = lru_cache(maxsize=4096)(self._encode)

    @classmethod
    def learn(cls, texts: Iterable[str], size: int) -> "Vocabulary":
        """Learns at most `size` pieces, which can spell all of printable ASCII."""
        model = io.BytesIO()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter([*texts, " ".join(map(chr, range(33, 127)))]),
            model_writer=model,
            model_type="bpe",
            vocab_size=size,
            hard_vocab_limit=False,
            character_coverage=1.0,
            normalization_rule_name="identity",
            pad_id=PAD,
            eos_id=EOS,
            unk_id=UNKNOWN,
            bos_id=-1,
            num_threads=1,
            minloglevel=2,
        )
        return cls(model.getvalue())

    def agrees_with(self, other: "Vocabulary") -> bool:
        """Whether both have the same pieces, ignoring T5's sentinels, which SeqIO appends."""
        return self._pieces_without_sentinels() == other._pieces_without_sentinels()

    def _pieces_without_sentinels(self) -> list[str]:
        pieces = self._pieces.id_to_piece(list(range(self.size)))
        return [piece for piece in pieces if "<extra_id_" not in piece]

    def _encode(self, text: str) -> tuple[int, ...]:
        return tuple(self._pieces.encode(text))

    def encode_blocks(self, blocks: Iterable[str]) -> tuple[tuple[int, ...], ...]:
        """Ends each block with the end token, as T5 ends any input."""
        return tuple((*self.encode(block), EOS) for block in blocks)

    def count(self, text: str) -> int:
        return len(self.encode(text))

    def decode(self, tokens: Sequence[int]) -> str:
        """Ids that only pad the model's embedding table come out as unknown."""
        return str(self._pieces.decode([t if t < self.size else UNKNOWN for t in tokens]))

    def spellings(self) -> list[str]:
        """Each token's text, with a space before a word. Special tokens have none."""
        return list(map(self.spelling, range(self.size)))

    def by_spelling(self, shares: Iterable[tuple[int, float]]) -> dict[str, float]:
        """Sums the probabilities of tokens that differ only in a space."""
        summed: dict[str, float] = {}
        for token, share in shares:
            text = self.spelling(token).strip()
            summed[text] = summed.get(text, 0.0) + share
        return summed

    def spelling(self, token: int) -> str:
        known = UNKNOWN < token < self.size
        return str(self._pieces.id_to_piece(token)).replace("▁", " ") if known else ""
