"""The bookkeeping of the goals that are open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from anytod.dialogue.progress import OpenGoal
from anytod.dialogue.schema import Goal, Schema


@dataclass(frozen=True)
class Agenda:
    """The open goals and the state. Each goal has its own values, even for a slot that it shares.

    The state holds a slot's value for the first goal that uses the slot. Later goals hold theirs.
    """

    schema: Schema
    goals: tuple[OpenGoal, ...]
    state: Mapping[str, str]

    @property
    def names(self) -> list[str]:
        return [goal.name for goal in self.goals]

    @property
    def current(self) -> Goal | None:
        return self.schema.goal[self.goals[0].name] if self.goals else None

    def arranged(
        self, names: Sequence[str], given: Mapping[str, Mapping[str, str]] | None = None
    ) -> "Agenda":
        """Makes `names` the open goals, in that order. `given` has new values for some of them.

        The values of a goal that is left out are cleared.
        """
        given, state = given or {}, dict(self.state)
        values: dict[str, dict[str, str]] = {}
        for goal in self.goals:
            in_state = {
                slot: state.pop(slot) for slot in self._own_slots(goal.name) if slot in state
            }
            values[goal.name] = goal.held | in_state
        was_open, in_use, goals = dict(zip(self.names, self.goals, strict=True)), set[str](), []
        for name in dict.fromkeys(names):
            own = values.get(name, {}) | dict(given.get(name, {}))
            state |= {slot: value for slot, value in own.items() if slot not in in_use}
            held = {slot: value for slot, value in own.items() if slot in in_use}
            goals.append(replace(was_open.get(name, OpenGoal(name)), held=held))
            in_use.update(self._own_slots(name))
        return Agenda(self.schema, tuple(goals), state)

    def without(self, name: str) -> "Agenda":
        return self.arranged([other for other in self.names if other != name])

    def marked(self, name: str, interrupted: bool) -> "Agenda":
        goals = (replace(g, interrupted=interrupted) if g.name == name else g for g in self.goals)
        return replace(self, goals=tuple(goals))

    def _own_slots(self, name: str) -> list[str]:
        """A slot with `keep` belongs to the whole conversation, and so to no one goal."""
        return [slot for slot in self.schema.goal[name].slots if not self.schema.slot[slot].keep]
