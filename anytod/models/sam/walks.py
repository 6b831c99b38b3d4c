"""Random walks over the packaged graphs, which let SAM train with no download."""

import random
from functools import cache

from anytod.corpora.corpus import Converter, GeneratedCorpus, Options, Record, Split
from anytod.corpora.star.graphs import Graph, GraphDialogue, GraphKind, graph_of, node_text
from anytod.corpora.star.packaged import domain_of, user_graphs
from anytod.dialogue import Action, AnswerKey, Dialogue, Exchange, Schema, Sentence
from anytod.errors import InputError, find

_WALKS_A_TASK = {"train": 20, "dev": 2, "test": 2}
_MOST_STEPS = 12


class StarWalks(GeneratedCorpus):
    """A corpus whose dialogues are random walks over STAR's task graphs."""

    name = "star_walks"

    def generate(self, split: str) -> Split:
        count, rng = find("split", split, _WALKS_A_TASK), random.Random(split)
        records = [
            {"id": f"{task}_{number}", "task": task, "nodes": _walk(task, rng)}
            for task in user_graphs()
            for number in range(count)
        ]
        return Split(split, records, {}, "whole")

    def converter(self, split: Split, options: Options) -> Converter:
        return _dialogue


def _walk(task: str, rng: random.Random) -> list[str]:
    after, before = user_graphs()[task]["graph"], user_graphs()[task]["r_graph"]
    walk: list[str] = []
    next_nodes = [node for node in after if node not in before]
    while next_nodes and len(walk) < _MOST_STEPS:
        walk.append(rng.choice(next_nodes))
        next_nodes = [node for node in after if before.get(node) == after[walk[-1]]]
    return walk


@cache
def _graph(task: str) -> Graph:
    return graph_of(task, user_graphs()[task])


def _dialogue(record: Record) -> Dialogue:
    task = record["task"]
    nodes = {node.name: node for node in _graph(task)}
    steps = [nodes[name] for name in record["nodes"]]
    templates = user_graphs()[task]["replies"]
    replies = {node.action: node_text(templates[node.action]) for node in nodes.values()}

    def graphs(kind: GraphKind) -> Graph:
        if kind == "system":
            raise InputError("star_walks has no system-only graphs; train on STAR itself")
        return _graph(task)

    user = tuple(Action(node.name, node.text) for node in nodes.values())
    system = tuple(Action(name, name, say=(Sentence(reply),)) for name, reply in replies.items())
    return GraphDialogue(
        record["id"],
        Schema(task, (), user, system),
        program=lambda turn: (),
        exchanges=tuple(
            Exchange(node.text, {}, (node.name,), (node.action,), replies[node.action])
            for node in steps
        ),
        keys=(AnswerKey({}, frozenset(), domain=domain_of(task)),) * len(steps),
        graphs=graphs,
    )
