"""Decodes greedily with the graphs of a conversion, in ONNX Runtime."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from anytod.errors import InputError
from anytod.models.t5.int8 import cache
from anytod.models.t5.openings import likeliest
from anytod.weights.vocabulary import EOS, PAD

# Left alone, the runtime reports its use to its makers. It reads this when it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as runtime_errors

Step = tuple[tuple[int, float], ...]
"""The likeliest tokens at one place of an answer, with their probabilities. The first is chosen."""

_MOST_THREADS = 8


class Engine:
    def __init__(self, folder: Path) -> None:
        self._embeddings = np.load(folder / cache.EMBEDDINGS_FILE, mmap_mode="r")
        self._embedding_scales = np.load(folder / cache.EMBEDDING_SCALES_FILE)
        self._encoder = _session(folder / cache.ENCODER_FILE)
        self._memory = _session(folder / cache.MEMORY_FILE)
        self._step = _session(folder / cache.STEP_FILE)
        self._memory_names = [output.name for output in self._memory.get_outputs()]
        self._empty_past = {
            past.name: np.zeros([size or 0 for size in past.shape], np.float32)
            for past in self._step.get_inputs()
            if past.name.startswith("past_")
        }

    def decode(
        self,
        questions: Sequence[Sequence[int]],
        longest: int,
        ends_at_once: Callable[[int, int], bool],
    ) -> list[list[Step] | None]:
        """Gives the steps of each answer, or None if it has not ended after `longest` of them.

        `ends_at_once` gets a question's number and its answer's first token.
        """
        encoded = np.concatenate([self._encoded(tokens) for tokens in questions])
        outputs = self._memory.run(None, {"encoded": encoded})
        memory, past = dict(zip(self._memory_names, outputs, strict=True)), self._empty_past
        # All questions lie end to end, and so do all answers' tokens. These say whose each is.
        question_owners = np.repeat(range(len(questions)), list(map(len, questions)))
        answer_owners: list[int] = []
        answer_places: list[int] = []
        answers: list[list[Step]] = [[] for _ in questions]
        newest_tokens = dict.fromkeys(range(len(questions)), PAD)
        for place in range(longest):
            rows = list(newest_tokens)
            answer_owners += rows
            answer_places += [place] * len(rows)
            inputs = {
                "embedded": self._embedded(list(newest_tokens.values())),
                "offsets": np.tile(np.array(answer_places) - place, (len(rows), 1)),
                "own_answer": _mask(rows, np.array(answer_owners)),
                "own_question": _mask(rows, question_owners),
            }
            *outputs, logits = self._step.run(None, inputs | memory | past)
            past, newest_tokens = dict(zip(past, outputs, strict=True)), {}
            for row, step in zip(rows, map(likeliest, logits), strict=True):
                answers[row].append(step)
                (token, _), *_ = step
                if token != EOS and not (place == 0 and ends_at_once(row, token)):
                    newest_tokens[row] = token
            if not newest_tokens:
                break
        return [None if row in newest_tokens else steps for row, steps in enumerate(answers)]

    def _encoded(self, tokens: Sequence[int]) -> np.ndarray:
        places = np.arange(len(tokens))
        inputs = {"embedded": self._embedded(list(tokens)), "offsets": places - places[:, None]}
        encoded: np.ndarray = self._encoder.run(None, inputs)[0]
        return encoded

    def _embedded(self, tokens: list[int]) -> np.ndarray:
        return np.asarray(self._embeddings[tokens] / self._embedding_scales[tokens, None])


def _mask(rows: Sequence[int], owners: np.ndarray) -> np.ndarray:
    return np.where(np.array(rows)[:, None] == owners, np.float32(0), np.float32(-np.inf))


def _session(graph: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4  # Its errors are raised too, so it need not print them.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    options.intra_op_num_threads = min(cores, _MOST_THREADS)
    # Each graph has its own threads, which must not spin while another graph runs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    try:
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    except (MemoryError, runtime_errors.Fail, runtime_errors.RuntimeException) as error:
        if not isinstance(error, MemoryError) and "alloc" not in str(error):
            raise
        size = sum(path.stat().st_size for path in graph.parent.iterdir())
        raise InputError(f"too little memory for the model's {size / 1e6:,.0f} MB") from error
