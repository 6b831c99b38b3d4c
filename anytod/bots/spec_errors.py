"""Finds the keys of `bot.yaml` that are each well formed, but that make no sense together."""

import re
from collections.abc import Iterator
from datetime import datetime

from anytod.bots.documents import Place
from anytod.bots.spec import VERSION, BotSpec, SlotSpec
from anytod.dialogue import ITEM_SEPARATOR, Schema, Slot, built_in, inform, types
from anytod.dialogue.types.patterns import check_pattern
from anytod.errors import InputError, unknown

Errors = Iterator[tuple[Place, object]]


def name_errors(spec: BotSpec) -> Errors:
    if spec.version > VERSION:
        yield ("version",), f"version {spec.version} needs a newer anytod"
    for section in ("slots", "user_actions", "system_actions", "goals"):
        for name in getattr(spec, section):
            if not re.fullmatch(r"[\w-]+", name):
                usable = re.sub(r"\W+", "_", name).strip("_")
                cause = f"a name is letters, digits and _; write {name!r} as {usable!r}"
                yield (section, name), cause


def schema_errors(spec: BotSpec, schema: Schema) -> Errors:
    for name, slot in spec.slots.items():
        for key, cause in _slot_errors(slot, schema.slot[name]):
            yield ("slots", name, *key), cause
    for name, action in spec.system_actions.items():
        if action.buttons and not action.confirm:
            yield ("system_actions", name, "buttons"), "buttons needs a confirm, or a listed slot"
        if action.confirm.lower() in ("true", "false", "yes", "no"):
            yield (
                ("system_actions", name, "confirm"),
                "confirm holds the question that the bot asks",
            )
    yield from _goal_errors(spec, schema)


def _slot_errors(spec: SlotSpec, slot: Slot) -> Errors:
    needs = {
        "pattern": (spec.type == "text", "type: text"),
        "currency": (spec.type == "money", "type: money"),
        "past": (spec.type == "date", "type: date"),
        "buttons": (bool(spec.values), "values"),
        "examples": (not spec.values, "a slot without values; for this one, save a conversation"),
    }
    for key, (is_there, needed) in needs.items():
        if getattr(spec, key) and not is_there:
            yield (key,), f"{key} needs {needed}"
    if spec.currency and not re.fullmatch("[A-Z]{3}", slot.currency):
        yield (
            ("currency",),
            f"{spec.currency!r} is no currency code; write three letters, as in USD",
        )
        return
    try:
        check_pattern(spec.pattern)
    except InputError as error:
        yield ("pattern",), f"the pattern of {slot.name} cannot be used: {error}"
        return
    for index, value in enumerate(spec.values):
        if slot.many and ITEM_SEPARATOR in value:
            yield ("values", index), f"{value!r} would read as two items; leave the comma out"
        elif not types.fits(slot, value, datetime.now()):
            yield ("values", index), f"{value!r} does not fit the slot's type or pattern"


def _goal_errors(spec: BotSpec, schema: Schema) -> Errors:
    built_ins = (*built_in.USER_ACTIONS, built_in.GIVING_UP)
    taken = {*spec.user_actions, *map(inform, spec.slots), *(action.name for action in built_ins)}
    for name, goal in spec.goals.items():
        if name in taken:
            yield ("goals", name), f"{name} is a user action too; a goal needs a name of its own"
        seen = set()
        for key in ("slots", "optional"):
            for index, slot in enumerate(getattr(goal, key)):
                if slot not in spec.slots:
                    yield ("goals", name, key, index), unknown("slot", slot, spec.slots)
                elif slot in seen:
                    yield ("goals", name, key, index), f"{name} lists {slot} twice"
                seen.add(slot)
        if goal.then and goal.then not in schema.system_action:
            yield ("goals", name, "then"), unknown("system action", goal.then, schema.system_action)
