"""Decoding driven from the host: for a live turn, and for inputs in blocks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import jax
import numpy as np
from flax.traverse_util import unflatten_dict

from anytod.models.t5.config import Decoding, T5Config
from anytod.models.t5.decoding.encoding import Blocks, Encodings
from anytod.models.t5.decoding.guessing import Guesser
from anytod.models.t5.decoding.half_weights import halved
from anytod.models.t5.decoding.incremental import Feed, Session
from anytod.models.t5.decoding.memory import Memories
from anytod.models.t5.decoding.search import Hypothesis, Request, Search
from anytod.models.t5.decoding.shapes import power_of_two

_MOST_GUESSED = 7


@dataclass(frozen=True)
class _Task:
    row: int
    request: Request
    search: Search


class Generator:
    """Decodes answers with the search on the host, calling the decoder once a step."""

    def __init__(
        self,
        config: T5Config,
        weights: Iterable[tuple[str, np.ndarray]],
        decoding: Decoding,
        max_tokens: int,
    ) -> None:
        """Takes the weights one at a time, with LoRA merged, so that only one copy is ever held."""
        half = decoding.halves(config, on_host=True)
        params = {
            name: _on_device(halved(name, array) if half else array) for name, array in weights
        }
        self._config, self._params = replace(config, lora_rank=0), unflatten_dict(params, sep="/")
        self._decoding, self._max_tokens = decoding, max_tokens
        self._encodings, self._guesser = Encodings(self._config, self._params), Guesser()
        self._memories = Memories(self._config, self._params)

    def generate(self, requests: Sequence[Request]) -> list[Hypothesis | None]:
        """Returns an answer for each request, or None where it did not end within the limit."""
        searches = [Search(request, self._decoding.beams, self._max_tokens) for request in requests]
        rows = _share_inputs(requests)
        # In this order, inputs that start alike follow one another while that start is cached.
        encoded = {blocks: self._encodings.of(blocks) for blocks in sorted(rows) if len(blocks) > 1}
        inputs = sorted(rows, key=lambda blocks: sum(map(len, blocks)))
        for start in range(0, len(inputs), self._decoding.batch_size):
            batch = inputs[start : start + self._decoding.batch_size]
            states = [encoded.get(blocks) or self._encodings.of(blocks) for blocks in batch]
            tasks = [
                _Task(row, requests[index], searches[index])
                for row, blocks in enumerate(batch)
                for index in rows[blocks]
            ]
            self._run(Session(self._config, self._params, self._memories.of(states)), tasks)
        return [search.best for search in searches]

    def _run(self, session: Session, tasks: list[_Task]) -> None:
        while tasks := [task for task in tasks if task.search.live]:
            guesses = self._guesses(tasks)
            stepped = iter(
                session.step(
                    [
                        Feed(
                            task.row,
                            len(task.request.blocks) - 1,
                            hypothesis.cached,
                            hypothesis.unread,
                            guess,
                        )
                        for task, guess in zip(tasks, guesses, strict=True)
                        for hypothesis in task.search.live
                    ]
                )
            )
            for task, guess in zip(tasks, guesses, strict=True):
                task.search.advance([next(stepped) for _ in task.search.live], guess)
                if task.search.best and not task.search.live:
                    self._guesser.learn((*task.request.prefix[-2:], *task.search.best.tokens))

    def _guesses(self, tasks: Sequence[_Task]) -> list[tuple[int, ...]]:
        """Rows are padded to one width, so a row with few answers left guesses further."""
        if self._decoding.beams > 1 or not self._decoding.guess:
            return [()] * len(tasks)
        answers = Counter(task.row for task in tasks)
        width = power_of_two(max(4, max(answers.values()) * 3 // 2))
        return [
            self._guesser.guess(
                task.request,
                task.search.live[0],
                min(width // answers[task.row] - 1, _MOST_GUESSED),
            )
            for task in tasks
        ]


def _on_device(array: np.ndarray | jax.Array) -> jax.Array:
    """A sharded array stays where it is."""
    return array if isinstance(array, jax.Array) else jax.device_put(array)


def _share_inputs(requests: Sequence[Request]) -> dict[Blocks, list[int]]:
    """Groups requests by input. Blocks never see later ones, so an input serves its prefixes."""
    rows: dict[Blocks, list[int]] = {}
    extended_by: dict[Blocks, Blocks] = {}
    for index in sorted(range(len(requests)), key=lambda index: -len(requests[index].blocks)):
        blocks = requests[index].blocks
        if blocks not in extended_by:
            for count in range(1, len(blocks) + 1):
                extended_by.setdefault(blocks[:count], blocks)
        rows.setdefault(extended_by[blocks], []).append(index)
    return rows
