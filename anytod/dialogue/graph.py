"""A task's policy as a graph, which SAM follows where AnyTOD runs a program."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

GraphKind = Literal["user", "system"]
"""With a node for all that a user says, or only where the policy branches."""


@dataclass(frozen=True)
class Node:
    name: str
    text: str
    action: str
    """The system action that its one edge leads to."""
    previous_text: str = ""
    """Of the system node that leads here."""


Graph = tuple[Node, ...]
Graphs = Callable[[GraphKind], Graph]
