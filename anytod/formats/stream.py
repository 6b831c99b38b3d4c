"""The `stream` format: one block for each exchange, and answers that say only what changed."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from anytod.agent import Context
from anytod.dialogue import Action, Exchange, Schema, Slot, inform
from anytod.errors import InputError
from anytod.formats.items import CHANGE, items_of, text_of
from anytod.formats.listed import listed_value
from anytod.formats.one_answer import OneAnswerFormat, whole_question
from anytod.formats.protocol import Answer, Question, UnreadableError, look_up, split_list
from anytod.formats.text import clipped, fold, spelt
from anytod.formats.unsure_changes import checked
from anytod.formats.values import FREE_VALUE, list_of, one_of, read_value

_INFORMED, _ADOPTED, _CLEARED = " = ", ": ", "[]"


class StreamFormat(OneAnswerFormat):
    """Gives each exchange its own block, so that earlier turns need not be encoded again."""

    name = "stream"
    blockwise = True
    default_lengths = (1024, 384)

    def ask_tracking(self, context: Context) -> Question:
        blocks, dropped = self._blocks(context)
        pattern = _wording(context.schema).tracking_pattern
        return whole_question(context, "tracking", blocks, "", pattern, dropped)

    def write_tracking(self, context: Context) -> str:
        current, before = context.exchanges[-1], context.previous_state
        implies_informs = context.schema.implies_informs
        informed: list[tuple[int, str]] = []
        adopted: list[tuple[int, str]] = []
        offer = context.exchanges[-2].reply if len(context.exchanges) > 1 else ""
        for slot, value in current.state.items():
            changed = before.get(slot) != value
            if inform(slot) in current.user_actions or (changed and not implies_informs):
                change = f"{spelt(slot)}{_INFORMED}{fold(value)}"
                informed.append((_place(value, current.utterance), change))
            elif changed:
                adopted.append((_place(value, offer), f"{spelt(slot)}{_ADOPTED}{fold(value)}"))
        cleared = [
            f"{spelt(slot)}{_ADOPTED}{_CLEARED}" for slot in before if slot not in current.state
        ]
        changes = [change for _, change in (*sorted(informed), *sorted(adopted))] + cleared
        return f"{'; '.join(changes)} | {_user_actions(context)}".strip()

    def read_tracking(self, context: Context, text: str) -> tuple[dict[str, str], tuple[str, ...]]:
        wording = _wording(context.schema)
        changes, bar, named_actions = text.partition("|")
        if not bar:
            raise UnreadableError("no | after the changes")
        state = dict(context.previous_state)
        actions = []
        changed = set()
        for change in split_list(changes, ";"):
            if not (parts := CHANGE.fullmatch(change)):
                raise UnreadableError(f"{change!r} is not a change")
            slot = look_up(wording.slots, parts[1])
            if slot.name in changed:  # A model that names a slot again is rambling.
                continue
            changed.add(slot.name)
            if parts[3].strip() == _CLEARED:
                state.pop(slot.name, None)
                continue
            said, exchanges = parts[3].strip(), context.exchanges
            value = listed_value(slot, said) if slot.values else read_value(slot, said, exchanges)
            if value is None:
                continue
            state[slot.name] = value
            if parts[2] == "=" and context.schema.implies_informs:
                actions.append(inform(slot.name))
        actions += [look_up(wording.user_actions, name) for name in split_list(named_actions, ";")]
        return state, tuple(dict.fromkeys(actions))

    def checked_tracking(self, context: Context, answer: Answer) -> Answer:
        return checked(answer, _wording(context.schema).slots, context.exchanges[-1].utterance)

    def action_probabilities(self, context: Context, answer: Answer) -> dict[str, float]:
        """Multiplies the probabilities of each action's tokens. An inform includes its value."""
        by_item: dict[str, float] = {}
        for item in items_of(answer.pieces):
            text = text_of(item.pieces)
            item_as_answer = f"{text} |" if item.is_change else f"| {text}"
            probability = math.prod(share for _, share in (*item.pieces, *item.separator))
            by_item |= dict.fromkeys(self.read_tracking(context, item_as_answer)[1], probability)
        return super().action_probabilities(context, answer) | by_item

    def ask_selection(self, context: Context, recommended: Sequence[str], strict: bool) -> Question:
        blocks, dropped = self._blocks(context)
        offered = "; ".join(_describe(context.schema.system_action[name]) for name in recommended)
        prefix = " ".join(f"after: {_user_actions(context)} recommend: {offered} select:".split())
        if strict:
            pattern = list_of(one_of(map(spelt, recommended)), "; ", len(recommended))
        else:
            pattern = _wording(context.schema).selection_pattern
        question = whole_question(context, "selection", blocks, prefix, pattern, dropped)
        return replace(question, draft="; ".join(map(spelt, recommended)))

    def write_selection(self, context: Context) -> str:
        return "; ".join(map(spelt, context.exchanges[-1].system_actions))

    def read_selection(self, context: Context, text: str) -> tuple[tuple[str, ...], str | None]:
        names = _wording(context.schema).system_actions
        return tuple(dict.fromkeys(look_up(names, name) for name in split_list(text, ";"))), None

    def _blocks(self, context: Context) -> tuple[tuple[str, ...], int]:
        wording = _wording(context.schema)
        schema, earlier = wording.block, (Exchange(""), *context.exchanges)
        blocks = [
            f"{wording.system_turn(last)} user: {clipped(exchange.utterance)}".strip()
            for last, exchange in zip(earlier, context.exchanges, strict=False)
        ]
        sizes = [self.count_tokens(block) + 1 for block in blocks]
        room = self.input_limit - self.count_tokens(schema) - 1
        # The window hops by half its length where it could slide by one, so that most turns
        # extend the blocks of the turn before and share its encoding.
        first = 0
        for end in range(1, len(blocks) + 1):
            while end - first > 1 and (
                end - first > self.history_length or sum(sizes[first:end]) > room
            ):
                first += (end - first) // 2
        return (schema, *blocks[first:]), first


class _Wording:
    """All that the format derives from a schema."""

    def __init__(self, schema: Schema) -> None:
        tracked = {slot.name: slot for slot in schema.tracked_slots}
        self.slots = {text: tracked[name] for text, name in _by_spelling(schema, tracked).items()}
        self.user_actions = _by_spelling(schema, (action.name for action in schema.user_actions))
        self.system_actions = _by_spelling(schema, schema.system_action)

        sections = {
            "task": [fold(schema.description)],
            "slots": [_describe_slot(slot) for slot in schema.tracked_slots],
            "facts": [_describe_slot(slot) for slot in schema.slots if not slot.tracked],
            "actions": [_describe(a) for a in schema.user_actions if not a.self_explanatory],
            # Without these names, a model that is recommended nothing could only guess them.
            "replies": [spelt(a.name) for a in schema.system_actions if not a.self_explanatory],
        }
        self.block = " ".join(
            f"{heading}: {'; '.join(items)}" for heading, items in sections.items() if any(items)
        )
        self._about_slots = {
            action.name: (spelt(action.name.removesuffix(action.slot)), spelt(action.slot))
            for action in schema.system_actions
            if action.slot in tracked
        }

        changes = list_of(_change_pattern(schema.tracked_slots), "; ", len(self.slots))
        user_actions = list_of(one_of(self.user_actions), "; ", len(self.user_actions))
        self.tracking_pattern = rf"(?:{changes} )?\|(?: {user_actions})?"
        system_actions = one_of(self.system_actions)
        self.selection_pattern = list_of(system_actions, "; ", len(self.system_actions)) + "?"

    def system_turn(self, exchange: Exchange) -> str:
        """Words the reply, then the slots that it was about, so a bare answer can be placed."""
        if not exchange.reply:
            return ""
        slots: dict[str, list[str]] = {}
        for verb, slot in filter(None, map(self._about_slots.get, exchange.system_actions)):
            slots.setdefault(verb, []).append(slot)
        about = "; ".join(f"{verb} {', '.join(names)}" for verb, names in slots.items())
        return f"system: {clipped(exchange.reply)}" + (f" [{about}]" if about else "")


_wording = lru_cache(maxsize=1024)(_Wording)


def schema_text(schema: Schema) -> str:
    """Returns the schema's block. Raises `InputError` for names that a model cannot tell apart."""
    return _wording(schema).block


def _change_pattern(slots: Iterable[Slot]) -> str:
    names = one_of(spelt(slot.name) for slot in slots)
    return f"{names}(?:(?:{_INFORMED}|{_ADOPTED}){FREE_VALUE}|{_ADOPTED}{re.escape(_CLEARED)})"


def _by_spelling(schema: Schema, names: Iterable[str]) -> dict[str, str]:
    table: dict[str, str] = {}
    for name in names:
        if not spelt(name):
            raise InputError(f"schema {schema.name}: the name {name!r} has no letters to read")
        if (other := table.setdefault(spelt(name), name)) != name:
            raise InputError(f"schema {schema.name}: {other!r} and {name!r} read the same")
    return table


def _describe_slot(slot: Slot) -> str:
    values = f" ({', '.join(map(fold, slot.values))})" if slot.values and slot.tracked else ""
    return f"{spelt(slot.name)}: {fold(slot.description)}{values}"


def _describe(action: Action) -> str:
    if action.self_explanatory:
        return spelt(action.name)
    return f"{spelt(action.name)}: {fold(action.describe(spelt(action.slot or '')))}"


def _user_actions(context: Context) -> str:
    """Words the last exchange's user actions, without the informs that its changes imply."""
    implied = {action.name for action in context.schema.inform_actions}
    return "; ".join(spelt(a) for a in context.exchanges[-1].user_actions if a not in implied)


def _place(value: str, text: str) -> int:
    place = text.lower().find(value.lower())
    return place if place >= 0 else len(text)
