"""All that a tracker of your own needs."""

from collections.abc import Callable

from anytod.agent import Choice, Context, Selected, Selector, Tracked, Tracker
from anytod.models.loading import TRACKERS

__all__ = ["Choice", "Context", "Selected", "Selector", "Tracked", "Tracker", "register_tracker"]


def register_tracker(name: str, make: Callable[[str], Tracker]) -> None:
    """Lets `--model NAME` and `anytod.load(path, model=NAME)` choose a tracker.

    Example:
        register_tracker("keywords", lambda argument: Keywords())

    Args:
        name: Lower-case letters, digits and underscores.
        make: Builds the tracker. It is given what follows the colon in `NAME:ARGUMENT`, or "".
    """
    TRACKERS.add(name, make)
