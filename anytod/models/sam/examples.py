"""SAM's batches, as a pure function of the seed and the batch's number."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Int

from anytod.corpora.star.graphs import Graph
from anytod.dialogue import Dialogue
from anytod.errors import InputError
from anytod.models.sam.inputs import SamInputs


@dataclass(frozen=True)
class _Nodes:
    graph: Graph
    tokens: Int[np.ndarray, "U M"]


@dataclass(frozen=True)
class _Example:
    context: Int[np.ndarray, " N"]
    action: str
    user_actions: tuple[str, ...]
    nodes: _Nodes

    @property
    def right_nodes(self) -> list[int]:
        return [n for n, node in enumerate(self.nodes.graph) if node.action == self.action]


class SamExamples:
    """The scored turns of the training dialogues, from which batches are drawn."""

    def __init__(self, dialogues: Iterable[Dialogue], inputs: SamInputs) -> None:
        self._inputs, self._config = inputs, inputs.config
        self._classes = {action: n for n, action in enumerate(inputs.vocabulary.actions)}
        self._turns_by_task: dict[str, list[_Example]] = defaultdict(list)
        self.outside_graph = 0
        """Counts the turns that are left out because their action is not in the graph."""
        graphs: dict[str, _Nodes] = {}
        for dialogue in dialogues:
            if self._config.user_loss_weight and not dialogue.tracked:
                raise InputError(
                    "SamConfig.user_loss_weight needs user actions, which plain STAR lacks; "
                    "prepare STARv2, or the output of `anytod data label star`"
                )
            if (task := dialogue.schema.name) not in graphs:
                graphs[task] = _Nodes(graph := inputs.graph(dialogue), inputs.nodes(graph))
            self._add(dialogue, graphs[task])
        self._turns = [turn for turns in self._turns_by_task.values() for turn in turns]
        if not self._turns:
            raise InputError("the training split has no turn that this model can learn from")
        self._most_nodes = max(len(nodes.graph) for nodes in graphs.values())

    def __len__(self) -> int:
        return len(self._turns)

    def batch(self, number: int, seed: int, rows: Sequence[int]) -> dict[str, np.ndarray]:
        """Makes the given rows of a batch. They depend only on the seed and the batch's number."""
        made = [self._row(np.random.default_rng([seed, number, row])) for row in rows]
        return {name: np.stack([row[name] for row in made]) for name in made[0]}

    def _add(self, dialogue: Dialogue, nodes: _Nodes) -> None:
        windows = self._inputs.windows(dialogue.exchanges)
        for window, exchange, key in zip(windows, dialogue.exchanges, dialogue.keys, strict=True):
            if not key.scored:
                continue
            user_actions = exchange.user_actions if key.trusted else ()
            turn = _Example(window.tokens, exchange.system_actions[0], user_actions, nodes)
            if turn.right_nodes or self._config.classifier:
                self._turns_by_task[dialogue.schema.name].append(turn)
            else:
                self.outside_graph += 1

    def _row(self, rng: np.random.Generator) -> dict[str, np.ndarray]:
        size, pool = self._config.row_turns, self._turns
        if same_task := self._config.same_task_negatives:
            drawn = pool[rng.integers(len(pool))]
            pool = next(
                turns for turns in self._turns_by_task.values() if turns[0].nodes is drawn.nodes
            )
        turns = [pool[n] for n in rng.choice(len(pool), min(size, len(pool)), replace=False)]
        if same_task:
            chosen = [(drawn.nodes, number) for number in range(len(drawn.nodes.graph))]
        else:
            chosen = [
                (turn.nodes, rng.choice(right)) for turn in turns if (right := turn.right_nodes)
            ]
        nodes = [source.graph[number] for source, number in chosen]
        node_count = self._most_nodes if same_task or not self._config.graph else size
        context_length, node_length = self._inputs.lengths
        return {
            "context_tokens": _padded([turn.context for turn in turns], size, context_length),
            "node_tokens": _padded(
                [source.tokens[n] for source, n in chosen], node_count, node_length
            ),
            "right_nodes": _padded(
                [[node.action == turn.action for node in nodes] for turn in turns], size, node_count
            ),
            "user_nodes": _padded(
                [[node.name in turn.user_actions for node in nodes] for turn in turns],
                size,
                node_count,
            ),
            "actions": _padded([self._classes.get(turn.action, 0) for turn in turns], size),
            "weights": _padded([1] * len(turns), size),
        }


def _padded(values: Sequence[object], *shape: int) -> np.ndarray:
    padded, given = np.zeros(shape, np.int32), np.array(values, np.int32)
    if given.size:
        padded[tuple(map(slice, given.shape))] = given
    return padded
