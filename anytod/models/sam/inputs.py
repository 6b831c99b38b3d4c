"""Conversations and graphs as SAM's tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Int

from anytod.corpora.star.graphs import Graph, GraphDialogue, Node
from anytod.dialogue import Dialogue, Exchange
from anytod.errors import InputError
from anytod.models.sam.config import SamConfig
from anytod.models.sam.vocabulary import SamVocabulary


@dataclass(frozen=True)
class Window:
    """The end of what was said before a system turn."""

    tokens: Int[np.ndarray, " N"]
    truncated: bool


@dataclass(frozen=True)
class SamInputs:
    """Tokenises conversations and graph nodes, and cuts or pads them to fixed lengths."""

    config: SamConfig
    vocabulary: SamVocabulary
    lengths: tuple[int, int]
    """The most tokens that are kept of a conversation and of a node."""

    def graph(self, dialogue: Dialogue) -> Graph:
        if not isinstance(dialogue, GraphDialogue):
            raise InputError("SAM follows a task's graph, which only STAR has")
        return dialogue.graphs(self.config.graph) if self.config.graph else ()

    def windows(self, exchanges: Sequence[Exchange]) -> list[Window]:
        """Makes a window for each exchange, which ends with the user's utterance."""
        said: list[int] = []
        windows, length = [], self.lengths[0]
        for exchange in exchanges:
            said += self._turn("user", exchange.utterance)
            tokens = np.array(_last_tokens_padded(self.vocabulary, said, length), np.int32)
            windows.append(Window(tokens, truncated=len(said) >= length))
            # A database query has no reply text, so its action's name stands in.
            said += self._turn("system", exchange.reply or " ".join(exchange.system_actions))
        return windows

    def nodes(self, graph: Graph) -> Int[np.ndarray, "U M"]:
        return np.array(list(map(self._node, graph)), np.int32).reshape(-1, self.lengths[1])

    def _node(self, node: Node) -> list[int]:
        """To fit, the node's own text is cut at the end, and the previous text at the start."""
        speaker = "user" if self.config.graph == "user" else None
        tokens = self._turn(speaker, node.text)[: self.lengths[1] - 1]
        if self.config.node_text == "with_previous":
            tokens = self._turn("system", node.previous_text) + tokens
        return _last_tokens_padded(self.vocabulary, tokens, self.lengths[1])

    def _turn(self, speaker: str | None, text: str) -> list[int]:
        if not text:
            return []
        tokens = self.vocabulary.encode(f"{speaker}: {text}" if speaker else text)
        return [*tokens, self.vocabulary.separator]


def _last_tokens_padded(vocabulary: SamVocabulary, tokens: list[int], length: int) -> list[int]:
    kept = [vocabulary.start, *tokens[max(len(tokens) + 1 - length, 0) :]]
    return kept + [0] * (length - len(kept))
