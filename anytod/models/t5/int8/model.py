"""T5 in 8 bits on a CPU. It cannot constrain its answers, so it serves only the `ask` format."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from anytod.errors import InputError
from anytod.formats import Answer, Question, format_named
from anytod.models.t5.int8.cache import Conversion
from anytod.models.t5.openings import likeliest
from anytod.weights.vocabulary import EOS, Vocabulary

# Bounds the memory of a batch. More tokens at once are no faster.
_TOKENS_A_BATCH = 1024


class Int8Model:
    """A text model that decodes answers greedily with CTranslate2."""

    def __init__(self, conversion: Conversion) -> None:
        self._vocabulary = Vocabulary(conversion.vocabulary.read_bytes())
        self.format = format_named(conversion.format).with_default_limit(self._vocabulary.count)
        self.signature = f"{conversion.signature}|engine:int8"
        self._translator = _translator(conversion.folder)

    def answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        inputs = [self._vocabulary.encode_blocks(question.blocks)[0] for question in questions]
        answers: dict[int, Answer | None] = {}
        waiting = sorted(range(len(inputs)), key=lambda number: -len(inputs[number]))
        while waiting:
            size = max(1, _TOKENS_A_BATCH // len(inputs[waiting[0]]))
            batch, waiting = waiting[:size], waiting[size:]
            decoded = self._decode([questions[n] for n in batch], [inputs[n] for n in batch])
            answers |= dict(zip(batch, decoded, strict=True))
        return [answers[number] for number in range(len(inputs))]

    def _decode(
        self, questions: Sequence[Question], inputs: Sequence[Sequence[int]]
    ) -> list[Answer | None]:
        # The callback must not hold `self`. The engine's thread may be the last to let go of it,
        # and would then destroy the engine from inside, which aborts the process.
        vocabulary = self._vocabulary

        def ends_at_once(row: int, first_token: int) -> bool:
            question, word = questions[row], vocabulary.spelling(first_token).strip()
            return question.opening_only or word in question.whole_answers

        results = self._translator.translate_batch(
            [list(map(str, tokens)) for tokens in inputs],
            beam_size=1,
            max_input_length=0,
            min_decoding_length=0,
            max_decoding_length=self.format.longest_answer,
            return_end_token=True,
            return_logits_vocab=True,
            callback=lambda step: step.step == 0 and ends_at_once(step.batch_id, step.token_id),
        )
        answers = []
        for row, result in enumerate(results):
            tokens = list(map(int, result.hypotheses[0]))
            has_ended = tokens[-1] == EOS or ends_at_once(row, tokens[0])
            answers.append(self._as_text(tokens, result.logits[0]) if has_ended else None)
        return answers

    def _as_text(self, tokens: Sequence[int], logits: Sequence[Any]) -> Answer:
        vocabulary, steps = self._vocabulary, [likeliest(np.array(step)) for step in logits]
        # Decoding is greedy, so each step's likeliest token is the one that was chosen.
        probabilities = [probability for (_, probability), *_ in steps]
        pieces = tuple(
            (vocabulary.spelling(token), probability)
            for token, probability in zip(tokens, probabilities, strict=True)
            if token != EOS
        )
        return Answer(vocabulary.decode(tokens), pieces, vocabulary.by_spelling(steps[0]))


def _translator(folder: Path) -> ctranslate2.Translator:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    try:
        return ctranslate2.Translator(str(folder), compute_type="int8", intra_threads=min(cores, 8))
    except MemoryError as error:
        size = (folder / "model.bin").stat().st_size
        raise InputError(f"too little memory for the model's {size / 1e6:,.0f} MB") from error
