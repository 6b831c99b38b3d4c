"""SAM, predicting the system's action at each turn of a corpus's dialogues."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import jax
import numpy as np

from anytod.agent.sam_inputs import Context, SamInputs
from anytod.dialogue import Dialogue, Exchange, Outcome, Turn, template_reply
from anytod.dialogue.graph import Graph
from anytod.engine.fingerprints import fingerprint, sample_of
from anytod.engine.sam_checkpoints import SamCheckpoint, SamDescription
from anytod.models.config import Params
from anytod.models.fetching import fetched
from anytod.models.sam.attention import Texts
from anytod.models.sam.network import Beliefs, bound
from anytod.models.sam.vocabulary import SamVocabulary

_TEXTS_AT_ONCE = 32


class SamModel:
    def __init__(
        self, description: SamDescription, params: Params, vocabulary: SamVocabulary
    ) -> None:
        self.config = config = description.network
        lengths = description.input_length, description.target_length
        self._inputs = SamInputs(config, vocabulary, lengths)
        self._params = jax.device_put({name: fetched(array) for name, array in params.items()})
        self._encode = jax.jit(lambda params, tokens: bound(config, params).encode(tokens))
        self._believe = jax.jit(lambda params, *texts: bound(config, params).believe(*texts))
        self._encoded: dict[Graph, Texts] = {}
        weights = fingerprint({name: sample_of(array) for name, array in self._params.items()})
        parts = [f"{config.graph}_graph"] * bool(config.graph) + ["classifier"] * config.classifier
        self.signature = (
            f"bert-{config.emb_dim}x{config.num_layers}+{'+'.join(parts)}#{weights}"
            f"|trained_on:{description.task}|input_limit:{description.input_length}"
        )

    @classmethod
    def load(cls, stored: SamCheckpoint) -> "SamModel":
        return cls(stored.description(), stored.params(), stored.vocabulary())

    def predict(self, dialogues: Sequence[Dialogue]) -> list[list[Outcome]]:
        """One outcome for each exchange. The graph's actions stand as the recommended ones."""
        outcomes = [[Outcome(Exchange(e.utterance), ()) for e in d.exchanges] for d in dialogues]
        waiting: dict[Graph, list[tuple[int, int, Context]]] = defaultdict(list)
        for place, dialogue in enumerate(dialogues):
            contexts = self._inputs.contexts(dialogue.exchanges)
            waiting[self._inputs.graph(dialogue)] += [
                (place, n, contexts[n]) for n, key in enumerate(dialogue.keys) if key.scored
            ]
        for graph, turns in waiting.items():
            for start in range(0, len(turns), _TEXTS_AT_ONCE):
                chunk = turns[start : start + _TEXTS_AT_ONCE]
                beliefs = self._beliefs(graph, np.stack([one.tokens for *_, one in chunk]))
                for row, (place, number, context) in enumerate(chunk):
                    own = Beliefs(*(None if part is None else part[row] for part in beliefs))
                    outcome = self._outcome(dialogues[place], number, graph, own)
                    outcomes[place][number] = replace(outcome, truncated=context.truncated)
        return outcomes

    def _beliefs(self, graph: Graph, contexts: np.ndarray) -> Beliefs:
        if graph and graph not in self._encoded:
            self._encoded[graph] = self._texts(self._inputs.nodes(graph))
        found = self._believe(self._params, self._texts(contexts), self._encoded.get(graph))
        beliefs: Beliefs = jax.device_get(found)
        return beliefs

    def _texts(self, tokens: np.ndarray) -> Texts:
        """Padded with empty texts, so that few shapes are compiled."""
        padded = np.pad(tokens, ((0, -len(tokens) % _TEXTS_AT_ONCE), (0, 0)))
        texts: Texts = self._encode(self._params, padded)
        return texts

    def _outcome(self, dialogue: Dialogue, number: int, graph: Graph, beliefs: Beliefs) -> Outcome:
        chances: dict[str, float] = defaultdict(float)
        for actions, logarithms in (
            ([node.action for node in graph], beliefs.nodes),
            (self._inputs.vocabulary.actions, beliefs.classes),
        ):
            if logarithms is not None:
                for action, chance in zip(actions, np.exp(logarithms).tolist(), strict=False):
                    chances[action] += chance
        best = max(chances, key=chances.__getitem__)
        attended = None
        if beliefs.attention is not None:
            node = int(np.argmax(beliefs.attention))
            attended = graph[node].name, float(np.exp(beliefs.attention[node]))
        so_far = dialogue.exchanges[: number + 1]
        # The classifier knows the actions of other tasks too.
        sayable = [best] if best in dialogue.schema.system_action else []
        fields = {**Turn.at_end_of(so_far).results, **so_far[-1].results}
        reply = template_reply(dialogue.schema, sayable, fields)
        return Outcome(
            Exchange(so_far[-1].utterance, system_actions=(best,), reply=reply),
            tuple(dict.fromkeys(node.action for node in graph)),
            attended=attended,
        )
