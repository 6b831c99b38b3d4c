"""Hides the values of secret slots wherever a conversation is shown."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from anytod.dialogue import Reply, Schema

MASK = "****"


def masked_turns(turns: Sequence[Reply], schema: Schema) -> list[Reply]:
    """Masks what users gave and typed. It leaves what the program keeps, which is never shown."""
    secret = {slot.name for slot in schema.slots if slot.secret}
    if not secret:
        return list(turns)
    asking = {f"request_{slot}" for slot in secret}
    # A user may type a secret some turns before the bot asks for it.
    known = secrets_in(schema, *(slots for turn in turns for slots in (turn.state, turn.heard)))
    # "My PIN is 4821" is masked even where no tracker took it for the PIN.
    names = "|".join(re.escape(slot.replace("_", " ")) for slot in secret)
    named = re.compile(rf"(?i)(\b(?:{names})\b\D{{0,20}}?)[^\s\d]*\d\w*(?:[ -]\d+)*")
    masked, was_asked = [], False
    for turn in turns:
        utterance = named.sub(rf"\1{MASK}", without(known, turn.utterance))
        # A wrong attempt is never a value, yet it is often a slip away from the right one.
        if was_asked and secret.isdisjoint(turn.heard):
            has_other_purpose = turn.user_actions or not utterance
            utterance = re.sub(r"\S*\d\S*", MASK, utterance) if has_other_purpose else MASK
        masked.append(
            replace(
                turn,
                utterance=utterance,
                text=without(known, turn.text),
                rejections=tuple(without(known, message) for message in turn.rejections),
                state=_masked_slots(turn.state, secret),
                heard=_masked_slots(turn.heard, secret),
                values=_masked_slots(turn.values, secret),
            )
        )
        was_asked = not asking.isdisjoint(turn.selected)
    return masked


def secrets_in(schema: Schema, *states: Mapping[str, Any]) -> set[str]:
    return {
        item
        for slot in schema.slots
        for state in states
        if slot.secret and slot.name in state
        for item in slot.items(str(state[slot.name]))
    }


def without(secrets: Iterable[str], text: str) -> str:
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        # The pet Bella is no part of Isabella, but the PIN 4821 is one of "pin4821".
        before, after = (r"\d" if end.isdigit() else r"[^\W\d]" for end in (secret[0], secret[-1]))
        spelling = "[ -]?".join(secret) if secret.isdigit() else re.escape(secret)
        text = re.sub(rf"(?i)(?<!{before}){spelling}(?!{after})", MASK, text)
    return text


def _masked_slots(slots: Mapping[str, Any], secret: set[str]) -> dict[str, Any]:
    return {name: MASK if name in secret else value for name, value in slots.items()}
