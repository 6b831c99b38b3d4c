"""Checks the labels of written turns for the faults that code can detect."""

import re
from collections import Counter
from collections.abc import Iterator

from anytod.corpora.written.files import WrittenBot, WrittenSlot, WrittenTurn
from anytod.dialogue import DONTCARE, built_in

_SHARED_ACTIONS = [action.name for action in built_in.USER_ACTIONS]


def faults_of(bot: WrittenBot) -> Iterator[str]:
    names = [slot.name for slot in bot.slots] + [
        action.name for action in (*bot.goals, *bot.actions)
    ]
    for name, count in Counter(names + _SHARED_ACTIONS).items():
        if count > 1:
            yield f"the name {name} is defined twice"
    for turn in bot.turns:
        for fault in (*_name_faults(bot, turn), *_value_faults(bot, turn), *_action_faults(turn)):
            yield f"{turn.user!r}: {fault}"


def _name_faults(bot: WrittenBot, turn: WrittenTurn) -> Iterator[str]:
    slots = {slot.name: slot for slot in bot.slots}
    changed = [*turn.set, *turn.take, *turn.clear, *(turn.add | turn.remove)]
    for name in (*changed, *turn.state, *filter(None, [turn.asked])):
        if name not in slots:
            yield f"there is no slot {name}"
    if len(changed) != len(set(changed)):
        yield "a slot changes in two ways"
    if turn.asked in slots and not (slots[turn.asked].ask or turn.system):
        yield f"{turn.asked} has no ask, so the turn needs a system line"
    known = {*_SHARED_ACTIONS, *(action.name for action in (*bot.goals, *bot.actions))}
    for name in set(turn.did) - known:
        yield f"there is no action {name}"


def _value_faults(bot: WrittenBot, turn: WrittenTurn) -> Iterator[str]:
    for slot in bot.slots:
        before = turn.state.get(slot.name)
        if before is not None and isinstance(before, tuple) != slot.many:
            yield f"the state of {slot.name} must be a list if, and only if, the slot has many"
        if slot.name in turn.clear and not before:
            yield f"{slot.name} is cleared, but is not in the state"
        if slot.many and slot.name in turn.set | turn.take:
            yield f"{slot.name} has many, so use add, remove or clear"
        if not slot.many and slot.name in turn.add | turn.remove:
            yield f"{slot.name} is no list, so use set"
        for item in turn.remove.get(slot.name, ()):
            if not isinstance(before, tuple) or item not in before:
                yield f"{item!r} is removed, but is not in the state"
        for item in turn.add.get(slot.name, ()):
            yield from _said_value_faults(slot, item, turn.user)
        if turn.set.get(slot.name, DONTCARE) != DONTCARE:
            yield from _said_value_faults(slot, turn.set[slot.name], turn.user)
        if (taken := turn.take.get(slot.name)) is not None:
            source = " | ".join([turn.system, *map(str, turn.state.values())])
            yield from _said_value_faults(slot, taken, source)


def _said_value_faults(slot: WrittenSlot, value: str, source: str) -> Iterator[str]:
    if slot.values:
        if value not in slot.values:
            yield f"{value!r} is not on the list of {slot.name}"
    elif not value or not re.search(_whole_span_pattern(value), source):
        yield f"{value!r} is not a whole span of {source!r}"


def _whole_span_pattern(value: str) -> str:
    """A span may part digits from letters, as in `x3`, but never cuts a word or a number."""
    before = after = ""
    if value[0].isdigit():
        before = r"(?<!\d)"
    elif value[0].isalpha():
        before = r"(?<![^\W\d])"
    if value[-1].isdigit():
        after = r"(?!\d)"
    elif value[-1].isalpha():
        after = r"(?![^\W\d])"
    return before + re.escape(value) + after


def _action_faults(turn: WrittenTurn) -> Iterator[str]:
    did = set(turn.did)
    if {"affirm", "negate"} <= did:
        yield "it is both affirm and negate"
    if did & {"affirm", "negate"} and not turn.system:
        yield "affirm and negate need a system line to answer"
    if built_in.OFF_TOPIC in did and (turn.set or turn.add or turn.remove or turn.take):
        yield "a turn that gives a value is not off topic"
