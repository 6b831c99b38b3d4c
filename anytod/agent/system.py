"""The system's side of a turn: a bot with its calls, or a corpus with its templates."""

from dataclasses import dataclass
from typing import Protocol, TypeVar

from anytod.agent.selector import Selected
from anytod.agent.tracker import Context, Tracked
from anytod.dialogue import Reply


@dataclass(frozen=True, kw_only=True)
class Recommendation:
    """What the program returned, and how much that leaves to the selector."""

    actions: tuple[str, ...]
    needs_selection: bool
    strict: bool
    """Whether the selector must keep to `actions`."""


R = TypeVar("R", bound=Recommendation)


class System(Protocol[R]):
    """Runs the program, then carries out the selected actions.

    A system keeps nothing between the two steps: `act` is given what `recommend` returned.
    """

    def recommend(self, context: Context, tracked: Tracked) -> R:
        """Runs the program. The context's last exchange has the labels of `tracked`."""

    def act(self, context: Context, recommendation: R, selected: Selected) -> Reply:
        """Carries the selected actions out, and words the reply."""
