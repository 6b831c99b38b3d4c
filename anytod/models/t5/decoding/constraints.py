"""Which tokens keep an answer inside a regular expression."""

import re
from collections.abc import Sequence
from functools import lru_cache

import llguidance
import numpy as np
from jaxtyping import Bool

from anytod.weights.vocabulary import EOS, Vocabulary


class Constraint:
    """How far an answer has got in its pattern. It never changes, so hypotheses can share it."""

    def __init__(self, matcher: llguidance.LLMatcher) -> None:
        self._matcher = matcher

    def allowed(self) -> Bool[np.ndarray, " V"]:
        return np.frombuffer(self._matcher.compute_logit_bias(), np.uint8) > 0

    def after(self, token: int) -> "Constraint":
        matcher = self._matcher.deep_copy()
        matcher.consume_token(token)
        return Constraint(matcher)

    def permits(self, tokens: Sequence[int]) -> bool:
        """Whether the tokens could come next."""
        return self._matcher.validate_tokens(list(tokens)) == len(tokens)

    def accepts(self, tokens: Sequence[int]) -> bool:
        """Whether the tokens, and then the end, could be decoded from here."""
        matcher = self._matcher.deep_copy()
        return matcher.consume_tokens(list(tokens)) and matcher.is_accepting()


class Constraints:
    """Compiles patterns for one vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._tokenizer = llguidance.LLTokenizer(llguidance.TokenizerWrapper(_Tokens(vocabulary)))
        self.start = lru_cache(maxsize=256)(self._start)

    def _start(self, pattern: str) -> Constraint:
        # SentencePiece puts a space before the first word, but an empty answer has no space.
        empty = "|" if re.fullmatch(pattern, "") else ""
        regex = llguidance.regex_to_lark(f"(?: (?:{pattern}){empty})")
        # Forcing would pick a tokenisation of fixed text, which the model may not have learnt.
        grammar = f'%llguidance {{"no_forcing": true}}\nstart: /{regex}/'
        matcher = llguidance.LLMatcher(self._tokenizer, grammar, log_level=0)
        if matcher.is_error():
            raise ValueError(f"cannot compile a decoding constraint: {matcher.get_error()}")
        return Constraint(matcher)


class _Tokens:
    """A vocabulary in the shape that llguidance reads."""

    eos_token_id = EOS
    bos_token_id = None

    def __init__(self, vocabulary: Vocabulary) -> None:
        spellings = vocabulary.spellings()
        self.tokens = [(text or f"<{token}>").encode() for token, text in enumerate(spellings)]
        self.special_token_ids = [token for token, text in enumerate(spellings) if not text]
        self._by_character = {text: token for token, text in enumerate(spellings) if len(text) == 1}

    def __call__(self, text: str) -> list[int]:
        return [self._by_character[char] for char in text]
