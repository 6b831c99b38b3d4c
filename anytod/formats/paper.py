"""The `paper` format: section 3.1 of the AnyTOD paper."""

import random
import re
import string
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, TypeVar

from anytod.agent import Context
from anytod.agent.tracker import Actions
from anytod.dialogue import DONTCARE, Action, Exchange, Schema, Slot
from anytod.formats.one_answer import OneAnswerFormat, whole_question
from anytod.formats.protocol import Question, UnreadableError, look_up, split_list
from anytod.formats.text import clipped, fold
from anytod.formats.values import WORD, any_pattern, list_of, one_of, read_value, value_pattern

T = TypeVar("T")

_TRACKING = re.compile(r"\[state\](.*)\[history\](.*)")
_SELECTION = re.compile(r"\[selected\](.*)\[response\](.*)")
_NO_ACTION = "none"
_MAX_REPLY_WORDS = 200
_LETTERS = string.ascii_lowercase


class PaperFormat(OneAnswerFormat):
    """Numbers the schema's slots and actions, and has the model write the whole state each turn."""

    name = "paper"
    blockwise = False
    default_lengths = (4096, 1024)
    history_length = 1024  # The state is read from the whole history, as far as the input holds it.
    predicts_history = True
    has_letters: ClassVar[bool] = True
    """Whether a listed value is written as a letter."""

    def ask_tracking(self, context: Context) -> Question:
        indices = self._indices(context)
        text, first = self._input(context)
        changes = any_pattern(
            f"{index}={indices.value_pattern(slot)}"
            for index, slot in indices.slots.items()
            if slot.tracked
        )
        state = list_of(changes, "; ", len(context.schema.tracked_slots))
        user, system = _actions_pattern(indices.user), _actions_pattern(indices.system)
        past = context.exchanges[first:-1]
        # How many earlier turns were about this schema is for the model to say.
        earlier = f"0,{len(past)}" if any(exchange.aside for exchange in past) else len(past)
        pattern = rf"\[state\](?: {state})? \[history\] (?:{user}; {system}; ){{{earlier}}}{user}"
        return whole_question(context, "tracking", (text,), "", pattern, first)

    def write_tracking(self, context: Context) -> str:
        return self._indices(context).tracking(context.exchanges[self._input(context)[1] :])

    def read_tracking(self, context: Context, text: str) -> tuple[dict[str, str], tuple[str, ...]]:
        indices = self._indices(context)
        assignments, history = split_tracking(text)
        tracked = {index: slot for index, slot in indices.slots.items() if slot.tracked}
        state = {}
        for assignment in assignments:
            index, _, value = assignment.partition("=")
            slot = look_up(tracked, index)
            state[slot.name] = indices.read_value(slot, value, context.exchanges)
        return state, _read_actions(indices.user, history[-1])

    def read_history(self, context: Context, text: str) -> tuple[tuple[Actions, Actions], ...]:
        """An unknown index, which only unconstrained decoding writes, is passed over."""
        indices, (*earlier, _) = self._indices(context), split_tracking(text)[1]
        earlier = earlier[len(earlier) % 2 :]
        return tuple(
            (_known_actions(indices.user, user), _known_actions(indices.system, system))
            for user, system in zip(earlier[::2], earlier[1::2], strict=True)
        )

    def ask_selection(self, context: Context, recommended: Sequence[str], strict: bool) -> Question:
        system = self._indices(context).system
        advice = f"[recommend] {_write_actions(system, recommended)}"
        text, first = self._input(context, advice)
        if strict:
            allowed = [index for index, action in system.items() if action.name in recommended]
            actions = list_of(one_of(allowed), " ", len(allowed))
        else:
            actions = _actions_pattern(system)
        pattern = rf"\[selected\] {actions} \[response\](?: {WORD}){{0,{_MAX_REPLY_WORDS}}}"
        return whole_question(context, "selection", (text,), "", pattern, first)

    def write_selection(self, context: Context) -> str:
        current = context.exchanges[-1]
        actions = _write_actions(self._indices(context).system, current.system_actions)
        return f"[selected] {actions} [response] {fold(current.reply)}".strip()

    def read_selection(self, context: Context, text: str) -> tuple[tuple[str, ...], str | None]:
        actions, reply = split_selection(text)
        return _read_actions(self._indices(context).system, actions), reply

    def _indices(self, context: Context) -> "_Indices":
        seed = f"{context.conversation}/{len(context.exchanges)}"
        return _shuffled(context.schema, seed, self.has_letters)

    def _input(self, context: Context, advice: str | None = None) -> tuple[str, int]:
        """Returns the encoder's text, and the index of the first exchange that fits in it.

        For selection, the text ends with the tracking answer and the program's `advice`.
        """
        indices = self._indices(context)
        said = [
            f"[user] {clipped(exchange.utterance)} [system] {clipped(exchange.reply)}"
            for exchange in context.exchanges[:-1]
        ] + [f"[user] {clipped(context.exchanges[-1].utterance)}"]
        sizes = list(map(self.count_tokens, said))
        room = self.input_limit - self.count_tokens(indices.text) - 1

        def ending(first: int) -> str:
            return f"{indices.tracking(context.exchanges[first:])} {advice}" if advice else ""

        first = 0
        while first < len(said) - 1 and (
            (left := room - sum(sizes[first:])) < 0 or self.count_tokens(ending(first)) > left
        ):
            first += 1
        return " ".join(" ".join([indices.text, *said[first:], ending(first)]).split()), first


class JoinedPaperFormat(PaperFormat):
    """The `joined` ablation of the format, which writes listed values in words."""

    has_letters = False


def split_tracking(text: str) -> tuple[list[str], list[str]]:
    """Returns the state's assignments, and the actions' indices of each speaker's turn."""
    if not (parts := _TRACKING.fullmatch(text)):
        raise UnreadableError("expected [state] and [history]")
    return split_list(parts[1], ";"), parts[2].split(";")


def split_selection(text: str) -> tuple[str, str]:
    """Returns the indices of the selected actions, and the reply."""
    if not (parts := _SELECTION.fullmatch(text)):
        raise UnreadableError("expected [selected] and [response]")
    return parts[1], parts[2].strip()


class _Indices:
    """One random numbering of a schema's slots and actions, and the text that lists them."""

    def __init__(self, schema: Schema, seed: str, has_letters: bool) -> None:
        rng = random.Random(seed)
        self.slots = _number("p", schema.slots, rng)
        self.user = _number("u", schema.all_user_actions, rng)
        self.system = _number("s", schema.system_actions, rng)
        self._has_letters = has_letters
        self._letters = {
            slot.name: dict(zip(_LETTERS, rng.sample(slot.values, len(slot.values)), strict=False))
            for slot in schema.slots
            if has_letters and len(slot.values) <= len(_LETTERS) and not _are_numbers(slot.values)
        }
        slot_index = {slot.name: index for index, slot in self.slots.items()}

        def describe(actions: Mapping[str, Action]) -> str:
            return "; ".join(
                f"{index}={fold(action.describe(slot_index.get(action.slot or '', '')))}"
                for index, action in actions.items()
            )

        params = "; ".join(f"{index}={self._describe(slot)}" for index, slot in self.slots.items())
        self.text = (
            f"[params] {params} [user actions] {describe(self.user)} "
            f"[system actions] {describe(self.system)} [conversation]"
        )

    def tracking(self, exchanges: Sequence[Exchange]) -> str:
        """Writes the last exchange's state, and the actions of all."""
        state = exchanges[-1].state
        values = "; ".join(
            f"{index}={self._written(slot, state[slot.name])}"
            for index, slot in self.slots.items()
            if slot.name in state
        )
        history = []
        for exchange in _on_topic(exchanges):
            history.append(_write_actions(self.user, exchange.user_actions))
            history.append(_write_actions(self.system, exchange.system_actions))
        return " ".join(filter(None, ["[state]", values, "[history]", "; ".join(history[:-1])]))

    def value_pattern(self, slot: Slot) -> str:
        letters = self._letters.get(slot.name)
        return one_of((*letters, DONTCARE)) if letters else value_pattern(slot)

    def read_value(self, slot: Slot, text: str, exchanges: Sequence[Exchange]) -> str:
        letters = self._letters.get(slot.name, {})
        return letters.get(text.strip()) or read_value(slot, text, exchanges)

    def _written(self, slot: Slot, value: str) -> str:
        letters = self._letters.get(slot.name, {})
        return next((letter for letter in letters if letters[letter] == value), fold(value))

    def _describe(self, slot: Slot) -> str:
        if letters := self._letters.get(slot.name):
            values = "".join(f" {letter}) {fold(value)}" for letter, value in letters.items())
        elif not slot.values or (self._has_letters and _are_numbers(slot.values)):
            values = ""
        else:
            values = f" ({', '.join(map(fold, slot.values))})"
        return fold(slot.description) + values


_shuffled = lru_cache(maxsize=1024)(_Indices)


def _number(letter: str, items: Sequence[T], rng: random.Random) -> dict[str, T]:
    return {f"{letter}{n}": item for n, item in enumerate(rng.sample(items, len(items)))}


def _are_numbers(values: Sequence[str]) -> bool:
    """The authors have a model copy a number, and list no choices for it."""
    return all(value.isdigit() for value in values)


def _on_topic(exchanges: Sequence[Exchange]) -> list[Exchange]:
    return [exchange for exchange in exchanges if not exchange.aside]


def _actions_pattern(indexed: Mapping[str, Action]) -> str:
    return any_pattern([_NO_ACTION, list_of(one_of(indexed), " ", len(indexed))])


def _write_actions(indexed: Mapping[str, Action], names: Iterable[str]) -> str:
    wanted = set(names)
    return (
        " ".join(index for index, action in indexed.items() if action.name in wanted) or _NO_ACTION
    )


def _read_actions(indexed: Mapping[str, Action], text: str) -> tuple[str, ...]:
    if text.strip() == _NO_ACTION:
        return ()
    return tuple(dict.fromkeys(look_up(indexed, index).name for index in text.split()))


def _known_actions(indexed: Mapping[str, Action], text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(indexed[index].name for index in text.split() if index in indexed))
