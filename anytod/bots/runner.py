"""Where a designer's functions run. A server puts a time limit and a record around them."""

import inspect
from collections.abc import Callable
from typing import Any

from anytod import event_loop
from anytod.dialogue import Reply, Turn

Function = Callable[[Turn], Any]
Convert = Callable[[Any], Any]


class TurnAbandonedError(Exception):
    """Ends a turn with no reply, through no fault of the designer's code."""


class TimeLimitError(Exception):
    """A function began, and did not end in time. It may still have had its effect."""


class Runner:
    """Runs each function on the caller's thread, for as long as it takes."""

    def run(self, function: Function, turn: Turn, convert: Convert) -> Any:
        """`convert` belongs on the function's thread, since it may run the designer's generator."""
        returned = function(turn)
        return convert(event_loop.wait_for(returned) if inspect.isawaitable(returned) else returned)

    def call(
        self, function: Function, turn: Turn, convert: Convert, if_lost: Callable[[], Reply]
    ) -> Any:
        """Runs a call. `if_lost` gives the turn as it must be stored if the process dies now."""
        return self.run(function, turn, convert)
