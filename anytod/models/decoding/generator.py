"""Answers many requests at once, encoding what they share only once."""

from collections.abc import Sequence
from dataclasses import dataclass

import cachetools
import jax
from flax.traverse_util import unflatten_dict
from pydantic import PositiveInt

from anytod.models import lora
from anytod.models.config import Params, T5Config
from anytod.models.decoding.incremental import Encoded, Feed, Session, encode
from anytod.models.decoding.search import Request, Search
from anytod.settings import Settings

Blocks = tuple[tuple[int, ...], ...]

_KEPT_ENCODING_BYTES = 512 << 20


@dataclass(frozen=True)
class Decoding(Settings):
    beams: PositiveInt = 1
    constrained: bool = True
    batch_size: PositiveInt = 4
    """Encoder inputs decoded together. In `stream`, one input serves many turns."""


class Generator:
    def __init__(
        self, config: T5Config, params: Params, decoding: Decoding, max_tokens: int
    ) -> None:
        config, params = lora.merged(config, params)
        self._config, self._params = config, unflatten_dict(jax.device_put(params), sep="/")
        self._decoding, self._max_tokens = decoding, max_tokens
        # In `stream`, pass 2 reads the blocks that pass 1 has just encoded.
        self._encodings = cachetools.LRUCache[Blocks, Encoded](
            _KEPT_ENCODING_BYTES, getsizeof=lambda encoded: encoded.states.nbytes
        )

    def generate(self, requests: Sequence[Request]) -> list[tuple[int, ...] | None]:
        """Each answer's tokens, or None if it did not end within the limit."""
        searches = [Search(request, self._decoding.beams, self._max_tokens) for request in requests]
        rows = _share_inputs(requests)
        inputs = sorted(rows, key=lambda blocks: sum(map(len, blocks)))
        for start in range(0, len(inputs), self._decoding.batch_size):
            batch = inputs[start : start + self._decoding.batch_size]
            session = Session(self._config, self._params, list(map(self._encode, batch)))
            _run(
                session,
                [
                    (row, len(requests[index].blocks) - 1, searches[index])
                    for row, blocks in enumerate(batch)
                    for index in rows[blocks]
                ],
            )
        return [search.best for search in searches]

    def _encode(self, blocks: Blocks) -> Encoded:
        if blocks not in self._encodings:
            self._encodings[blocks] = encode(self._config, self._params, blocks)
        return self._encodings[blocks]


def _share_inputs(requests: Sequence[Request]) -> dict[Blocks, list[int]]:
    """Groups requests by input. Blocks never see later ones, so a longer input serves too."""
    rows: dict[Blocks, list[int]] = {}
    extended_by: dict[Blocks, Blocks] = {}
    for index in sorted(range(len(requests)), key=lambda index: -len(requests[index].blocks)):
        blocks = requests[index].blocks
        if blocks not in extended_by:
            for count in range(1, len(blocks) + 1):
                extended_by.setdefault(blocks[:count], blocks)
        rows.setdefault(extended_by[blocks], []).append(index)
    return rows


def _run(session: Session, searches: list[tuple[int, int, Search]]) -> None:
    """Steps until every search has ended. Each comes with its row and its newest block."""
    while searches := [(row, block, search) for row, block, search in searches if search.live]:
        logits, cached = session.step(
            [
                Feed(row, block, hypothesis.cached, hypothesis.unread)
                for row, block, search in searches
                for hypothesis in search.live
            ]
        )
        start = 0
        for _, _, search in searches:
            end = start + len(search.live)
            search.advance(logits[start:end], cached[start:end])
            start = end
