"""Hides the values of secret slots wherever a conversation is shown or stored."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from anytod.dialogue import DONTCARE, Reply, Schema

MASK = "****"

_NO_SECRETS = {"", MASK, DONTCARE, "yes", "no"}


def masked_turns(turns: Sequence[Reply], schema: Schema) -> list[Reply]:
    # A user may type a secret some turns before the bot asks for it.
    masker = Masker(schema, (secret for turn in turns for secret in secrets_of(turn, schema)))
    return list(map(masker.masked, turns, [None, *turns]))


def secrets_of(turn: Reply, schema: Schema) -> set[str]:
    return secrets_in(schema, turn.state, turn.heard, turn.values)


def secrets_in(schema: Schema, *states: Mapping[str, Any]) -> set[str]:
    """The values to look for in any text. A yes or a no is too common a word to mask."""
    found: set[str] = set()
    for slot in schema.slots:
        if slot.secret:
            for value in (state[slot.name] for state in states if slot.name in state):
                found.update(map(str, value) if isinstance(value, list) else slot.items(str(value)))
    return {value for value in found if value.lower() not in _NO_SECRETS}


class Masker:
    """Masks a bot's secret slots, and the `known` values of them wherever else those stand."""

    def __init__(self, schema: Schema, known: Iterable[str]) -> None:
        self._slots = {slot.name for slot in schema.slots if slot.secret}
        self._listed = {
            slot.name: {value.lower() for value in slot.values}
            for slot in schema.slots
            if slot.secret and slot.values
        }
        spellings = map(_spellings, sorted(set(known), key=len, reverse=True))
        self._known = re.compile("|".join(spellings) or "(?!)", re.IGNORECASE)

    def text(self, text: str) -> str:
        """Leaves a list of all of a slot's choices whole, since a gap would give the value away."""
        lists = (one for one in self._listed.values() if all(v in text.lower() for v in one))
        offered = set().union(*lists)
        return self._known.sub(
            lambda found: found[0] if found[0].lower() in offered else MASK, text
        )

    def masked(self, turn: Reply, previous: Reply | None) -> Reply:
        """Also masks what was meant as a secret, and never became one."""
        if not self._slots:
            return turn
        turn = self.without_known(turn)
        # "My PIN is 4821" is masked even where no tracker took it for the PIN.
        names = "|".join(re.escape(slot.replace("_", " ")) for slot in sorted(self._slots))
        named = rf"(?i)(\b(?:{names})\b[^\d*]{{0,20}}?)[^\s\d]*\d\w*(?:[ -]\d+)*"
        utterance = re.sub(named, rf"\1{MASK}", turn.utterance)
        asking = {f"request_{slot}" for slot in self._slots}
        if not self._listed.keys().isdisjoint(turn.heard):
            utterance = MASK  # Any synonym would give the value away.
        elif previous and not asking.isdisjoint(previous.selected):
            # A wrong attempt is never a value, yet it is often a slip away from the right one.
            has_other_purpose = turn.user_actions or not utterance
            if self._slots.isdisjoint(turn.heard):
                utterance = re.sub(r"\S*\d\S*", MASK, utterance) if has_other_purpose else MASK
        return replace(turn, utterance=utterance)

    def without_known(self, turn: Reply) -> Reply:
        slots, progress = self._state, turn.progress
        return replace(
            turn,
            utterance=self.text(turn.utterance),
            text=self.text(turn.text),
            state=slots(turn.state),
            heard=slots(turn.heard),
            values=slots(turn.values),
            results={name: self._data(fields) for name, fields in turn.results.items()},
            memory=self._data(turn.memory),
            rejections=tuple(map(self.text, turn.rejections)),
            failed={action: self.text(message) for action, message in turn.failed.items()},
            error=turn.error and self.text(turn.error),
            progress=replace(
                progress,
                goals=tuple(replace(goal, held=slots(goal.held)) for goal in progress.goals),
                failed_with={name: slots(state) for name, state in progress.failed_with.items()},
                said_at={self.text(key): time for key, time in progress.said_at.items()},
            ),
        )

    def _state(self, state: Mapping[str, Any]) -> dict[str, Any]:
        """A tracker may have put a secret in another slot."""
        return {
            name: MASK if name in self._slots else self._value(value)
            for name, value in state.items()
        }

    def _data(self, value: Any) -> Any:
        """Masks what a program keeps or returns."""
        if isinstance(value, dict):
            return {self.text(key): self._data(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._data, value))
        is_a_choice = any(str(value).lower() in choices for choices in self._listed.values())
        return MASK if is_a_choice else self._value(value)

    def _value(self, value: Any) -> Any:
        """A number, a date or a list becomes text only if it holds a secret."""
        return self.text(str(value)) if self._known.search(str(value)) else value


def _spellings(secret: str) -> str:
    # The pet Bella is no part of Isabella, but the PIN 4821 is one of "pin4821".
    before, after = (r"\d" if end.isdigit() else r"[^\W\d]" for end in (secret[0], secret[-1]))
    spelling = "[ -]?".join(secret) if secret.isdigit() else re.escape(secret)
    return rf"(?<!{before}){spelling}(?!{after})"
