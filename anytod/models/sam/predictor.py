"""SAM, predicting the system's action at each turn of a corpus's dialogues."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import jax
import numpy as np

from anytod.agent.predictor import Predictor, StopCheck
from anytod.corpora.star.graphs import Graph
from anytod.devices.fetching import fetched
from anytod.devices.network import Params
from anytod.dialogue import Dialogue, Reply, Turn, template_reply
from anytod.models.sam.attention import Texts
from anytod.models.sam.checkpoints import SamMetadata
from anytod.models.sam.inputs import SamInputs, Window
from anytod.models.sam.network import Beliefs, bound
from anytod.models.sam.vocabulary import SamVocabulary
from anytod.weights.fingerprints import fingerprint, sample_of

_TEXTS_AT_ONCE = 32


class _ScoredTurn(NamedTuple):
    dialogue: int
    number: int
    window: Window


class SamPredictor(Predictor):
    """SAM has no state and no program, so the graph's actions are reported as recommended."""

    tracks = False
    dialogues_at_once = 512  # Enough to fill the batches of each graph.

    def __init__(self, metadata: SamMetadata, params: Params, vocabulary: SamVocabulary) -> None:
        self._config = config = metadata.network
        self._inputs = SamInputs(config, vocabulary, metadata.lengths)
        self._params = jax.device_put({name: fetched(array) for name, array in params.items()})
        self._encode = jax.jit(lambda params, tokens: bound(config, params).encode(tokens))
        self._believe = jax.jit(lambda params, *texts: bound(config, params).believe(*texts))
        self._encoded_graphs: dict[Graph, Texts] = {}
        self.signature = _signature(metadata, self._params)

    def predict(self, dialogues: Sequence[Dialogue], check_stop: StopCheck) -> list[list[Reply]]:
        replies = [
            [Reply(exchange.utterance, "", {}) for exchange in dialogue.exchanges]
            for dialogue in dialogues
        ]
        for graph, turns in self._turns_by_graph(dialogues).items():
            for start in range(0, len(turns), _TEXTS_AT_ONCE):
                chunk = turns[start : start + _TEXTS_AT_ONCE]
                beliefs = self._beliefs(graph, np.stack([turn.window.tokens for turn in chunk]))
                for row, (dialogue, number, window) in enumerate(chunk):
                    turn_beliefs = Beliefs(
                        *(None if part is None else part[row] for part in beliefs)
                    )
                    reply = self._reply(dialogues[dialogue], number, graph, turn_beliefs)
                    replies[dialogue][number] = replace(reply, truncated=window.truncated)
        return replies

    def own_scores(
        self, dialogues: Sequence[Dialogue], replies: Sequence[Sequence[Reply]]
    ) -> dict[str, int]:
        if not self._config.graph:
            return {}
        outside = sum(
            key.scored and not set(gold.system_actions) <= set(reply.recommended)
            for dialogue, dialogue_replies in zip(dialogues, replies, strict=True)
            for gold, key, reply in zip(
                dialogue.exchanges, dialogue.keys, dialogue_replies, strict=True
            )
        )
        return {"outside_graph_turns": outside}

    def _turns_by_graph(self, dialogues: Sequence[Dialogue]) -> dict[Graph, list[_ScoredTurn]]:
        turns: dict[Graph, list[_ScoredTurn]] = defaultdict(list)
        for place, dialogue in enumerate(dialogues):
            windows = self._inputs.windows(dialogue.exchanges)
            turns[self._inputs.graph(dialogue)] += [
                _ScoredTurn(place, number, windows[number])
                for number, key in enumerate(dialogue.keys)
                if key.scored
            ]
        return turns

    def _beliefs(self, graph: Graph, windows: np.ndarray) -> Beliefs:
        if graph and graph not in self._encoded_graphs:
            self._encoded_graphs[graph] = self._encoded(self._inputs.nodes(graph))
        nodes = self._encoded_graphs.get(graph)
        beliefs: Beliefs = jax.device_get(
            self._believe(self._params, self._encoded(windows), nodes)
        )
        return beliefs

    def _encoded(self, tokens: np.ndarray) -> Texts:
        """Pads with empty texts, so that few shapes are compiled."""
        padded = np.pad(tokens, ((0, -len(tokens) % _TEXTS_AT_ONCE), (0, 0)))
        texts: Texts = self._encode(self._params, padded)
        return texts

    def _reply(self, dialogue: Dialogue, number: int, graph: Graph, beliefs: Beliefs) -> Reply:
        best = self._likeliest_action(graph, beliefs)
        notes = {}
        if beliefs.attention is not None:
            node = int(np.argmax(beliefs.attention))
            share = round(float(np.exp(beliefs.attention[node])), 4)
            notes["attended"] = {"node": graph[node].name, "share": share}
        so_far = dialogue.exchanges[: number + 1]
        # The classifier knows the actions of other tasks too.
        sayable = [best] if best in dialogue.schema.system_action else []
        fields = {**Turn.at_end_of(so_far).results, **so_far[-1].results}
        return Reply(
            so_far[-1].utterance,
            template_reply(dialogue.schema, sayable, fields),
            state={},
            recommended=tuple(dict.fromkeys(node.action for node in graph)),
            selected=(best,),
            notes=notes,
        )

    def _likeliest_action(self, graph: Graph, beliefs: Beliefs) -> str:
        chances: dict[str, float] = defaultdict(float)
        for actions, logarithms in (
            ([node.action for node in graph], beliefs.nodes),
            (self._inputs.vocabulary.actions, beliefs.classes),
        ):
            if logarithms is not None:
                for action, chance in zip(actions, np.exp(logarithms).tolist(), strict=False):
                    chances[action] += chance
        return max(chances, key=chances.__getitem__)


def _signature(metadata: SamMetadata, params: Params) -> str:
    config, parts = metadata.network, []
    if config.graph:
        parts.append(f"{config.graph}_graph")
    if config.classifier:
        parts.append("classifier")
    weights = fingerprint({name: sample_of(array) for name, array in params.items()})
    return (
        f"bert-{config.emb_dim}x{config.num_layers}+{'+'.join(parts)}#{weights}"
        f"|trained_on:{metadata.task}|input_limit:{metadata.input_length}|format:sam"
    )
