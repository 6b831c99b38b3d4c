"""Narrows a schema to the slots that a message can be about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from anytod.dialogue import Goal, Schema


def slots_in_play(schema: Schema, open_goals: Sequence[str]) -> frozenset[str]:
    """The current goal's slots, and those that belong to no goal."""
    owned = {slot for goal in schema.goals for slot in goal.slots}
    goal = goal_in_play(schema, open_goals)
    return frozenset(schema.slot.keys() - owned).union(goal.slots if goal else ())


def goal_in_play(schema: Schema, open_goals: Sequence[str]) -> Goal | None:
    return schema.goal[open_goals[0]] if open_goals else only_goal_with_slots(schema)


def only_goal_with_slots(schema: Schema) -> Goal | None:
    goals = [goal for goal in schema.goals if goal.slots]
    return goals[0] if len(goals) == 1 else None


@lru_cache(maxsize=512)
def narrowed(schema: Schema, slots: frozenset[str], with_actions: bool = True) -> Schema:
    if len(slots) == len(schema.slots) and with_actions:
        return schema
    return replace(
        schema,
        slots=tuple(replace(slot, tracked=slot.name in slots) for slot in schema.slots),
        user_actions=schema.user_actions if with_actions else (),
    )
