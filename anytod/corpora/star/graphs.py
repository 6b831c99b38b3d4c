"""A STAR task's policy as a graph, for models that follow one in place of a program."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from anytod.corpora.star.events import NOTHING_FOUND, RESULT_OPENING
from anytod.corpora.star.layout import RawTask
from anytod.dialogue import Dialogue
from anytod.errors import InputError

_FIELD = re.compile(r"\{(\w+)[^}]*\}")

GraphKind = Literal["user", "system"]
"""A user graph has a node for all that users say. A system graph has them only at branches."""


@dataclass(frozen=True)
class Node:
    """A point in a task's graph, with its text and the system action that follows it."""

    name: str
    text: str
    action: str
    """The system action that the node's one edge leads to."""
    previous_text: str = ""
    """The text of the system node that leads here."""


Graph = tuple[Node, ...]


@dataclass(frozen=True, kw_only=True)
class GraphDialogue(Dialogue):
    """A dialogue that also gives access to its task's graphs."""

    graphs: Callable[[GraphKind], Graph]
    """Gives the graph of the dialogue's task."""


def graph_of(name: str, task: RawTask) -> Graph:
    replies, before = task.get("replies", {}), task.get("r_graph", {})
    edges = [*task["graph"].items(), *((system, node) for node, system in before.items())]
    for source, target in edges:
        for node in (source, target):
            if node not in replies:
                raise InputError(
                    f"STAR's task {name}: the edge from {source!r} to {target!r} dangles, "
                    f"since no reply defines the node {node!r}"
                )
    return tuple(
        Node(
            node, node_text(replies[node]), action, node_text(replies.get(before.get(node, ""), ""))
        )
        for node, action in task["graph"].items()
    )


def node_text(template: str) -> str:
    """Words a query and its result as a conversation shows them."""
    template = template.strip()
    if template.startswith("[QUERY"):
        return template.strip("[] ").lower()
    if not template.startswith("[RESULT]"):
        return _FIELD.sub(r"[\1]", template)
    fields = re.findall(r"(\w+) = ([^;]*?) *(?:;|$)", template)
    listed = ", ".join(f"{name}: {value}" for name, value in fields if name != "APIName")
    return RESULT_OPENING + (listed or NOTHING_FOUND)
