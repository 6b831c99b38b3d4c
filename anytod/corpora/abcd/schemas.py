"""A flow's schema and program."""

from collections.abc import Mapping, Sequence
from typing import Any

from anytod.dialogue import Action, Schema, Slot, Turn

# These buttons take three values, in this order. Every other button takes one at most.
_THREE_VALUES = {
    "verify-identity": ("customer name", "account id", "order id or zip code"),
    "validate-purchase": ("username", "email", "order id"),
}


def action_name(button: str) -> str:
    return button.replace("-", "_")


def value_slots(button: str, kinds: Sequence[str]) -> list[Slot]:
    """A slot for each value that the agent enters with the button."""
    name, words = action_name(button), button.replace("-", " ")
    if button in _THREE_VALUES:
        return [
            Slot(f"{name}_{number}", f"{kind} to {words}")
            for number, kind in enumerate(_THREE_VALUES[button], 1)
        ]
    listed = " or ".join(kind.removesuffix("_slotval").replace("_", " ") for kind in kinds)
    return [Slot(f"{name}_value", f"{listed} for {words}")] if kinds else []


def build_schema(
    flow: str, subflows: Mapping[str, Any], buttons: Mapping[str, list[str]]
) -> Schema:
    return Schema(
        flow,
        tuple(slot for button, kinds in buttons.items() for slot in value_slots(button, kinds)),
        tuple(
            Action(name, f"user needs help with: {subflow['title'].lower()}")
            for name, subflow in subflows.items()
        ),
        tuple(Action(action_name(button), button.replace("-", " ")) for button in buttons),
        implies_informs=False,
    )


class Policy:
    """Recommends the subflow's next two steps. Until the user names one, all subflows count."""

    def __init__(self, subflows: Mapping[str, Any], positions: Sequence[str]) -> None:
        """`positions` names the plans in order. A corrupted run gives another flow's `subflows`."""
        plans = [list(map(action_name, subflow["steps"])) for subflow in subflows.values()]
        self._plans = {name: plans[number % len(plans)] for number, name in enumerate(positions)}

    def __call__(self, turn: Turn) -> list[str]:
        wishes = [action for exchange in turn.history for action in exchange.user_actions]
        wishes += turn.user_actions
        done = [action for exchange in turn.history for action in exchange.system_actions]
        advice = []
        for name in wishes[-1:] or self._plans:
            plan, reached = self._plans[name], 0
            for action in done:
                if action in plan[reached:]:
                    reached = plan.index(action, reached) + 1
            advice += plan[reached:][:2] or plan[-1:]
        return advice
