"""BERT's uncased word pieces, and the classifier's actions."""

import string
from collections import Counter
from collections.abc import Iterable, Sequence

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

SPECIAL_PIECES = ("[PAD]", "[UNK]", "[CLS]", "[SEP]")

_SPELLING = (
    *string.punctuation,
    *(start + char for start in ("", "##") for char in string.ascii_lowercase + string.digits),
)

MIN_LEARNT_SIZE = len(SPECIAL_PIECES) + len(_SPELLING)


class SamVocabulary:
    def __init__(self, pieces: Sequence[str], actions: Sequence[str]) -> None:
        self.pieces, self.actions = pieces, actions
        ids = {piece: number for number, piece in enumerate(pieces)}
        self.start, self.separator = ids["[CLS]"], ids["[SEP]"]
        # The special pieces are not registered, so a user who types one writes plain text.
        self._tokenizer = Tokenizer(models.WordPiece(ids, unk_token="[UNK]"))
        self._tokenizer.normalizer = normalizers.BertNormalizer()
        self._tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()

    def encode(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text).ids
        return ids


def learnt_pieces(texts: Iterable[str], size: int) -> list[str]:
    """Builds word pieces from the commonest words, plus characters to spell all other words."""
    split = pre_tokenizers.BertPreTokenizer().pre_tokenize_str
    words = Counter(word for text in texts for word, _ in split(text.lower()))
    common = (word for word, _ in words.most_common())
    return list(dict.fromkeys([*SPECIAL_PIECES, *_SPELLING, *common]))[:size]
