"""Hides the values of secret slots wherever a conversation is shown or stored."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from anytod.bots.asked_slots import slots_asked_for
from anytod.bots.secret_values import DIGIT_WORDS, MASK, pattern_of, secrets_in, secrets_of
from anytod.dialogue import Reply, Schema, types
from anytod.dialogue.built_in import USER_ACTIONS

DATA_MASK = f"[{MASK}]"
"""Stands in a program's memory and results, which may hold stars of their own."""

_DIGIT_WORD = rf"\b(?:{'|'.join(DIGIT_WORDS)})\b"
_CODE = rf"[^\s\d]*(\d\w*(?:[ -]\d+)*)|{_DIGIT_WORD}(?:[ ,-]+{_DIGIT_WORD}){{2,}}"
_SMALL_TALK = {action.name for action in USER_ACTIONS}


def masked_turns(turns: Sequence[Reply], schema: Schema) -> list[Reply]:
    # A user may type a secret some turns before the bot asks for it.
    masker = Masker(schema, (secret for turn in turns for secret in secrets_of(turn, schema)))
    return list(map(masker.masked, turns, [None, *turns]))


class Masker:
    """Masks a bot's secret slots, and the `known` values of them wherever else those stand."""

    def __init__(self, schema: Schema, known: Iterable[str]) -> None:
        self._schema = schema
        self._slots = {slot.name: slot for slot in schema.slots if slot.secret}
        self._lists = [
            {value.lower() for value in slot.values} for slot in self._slots.values() if slot.values
        ]
        patterns = map(pattern_of, sorted(set(known), key=len, reverse=True))
        self._known = re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)

    def text(self, text: str, mask: str = MASK) -> str:
        """Leaves a list of all of a slot's choices whole, since a gap would give the value away."""
        lists = (one for one in self._lists if all(value in text.lower() for value in one))
        offered = set().union(*lists)
        return self._known.sub(
            lambda found: found[0] if found[0].lower() in offered else mask, text
        )

    def value(self, value: Any, mask: str = MASK) -> Any:
        """A number, a date or a list becomes text only if it holds a secret."""
        return self.text(str(value), mask) if self._known.search(str(value)) else value

    def masked(self, turn: Reply, previous: Reply | None) -> Reply:
        """Also masks what was meant as a secret, and never became one."""
        if not self._slots:
            return turn
        return replace(self.without_known(turn), utterance=self._utterance(turn, previous))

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
                lead_ups={
                    name: replace(lead_up, states=tuple(map(slots, lead_up.states)))
                    for name, lead_up in progress.lead_ups.items()
                },
                said_at={self.text(key): time for key, time in progress.said_at.items()},
            ),
        )

    def _utterance(self, turn: Reply, previous: Reply | None) -> str:
        text, given = self.text(turn.utterance), self._slots.keys() & turn.heard.keys()
        for name in given:
            # Any synonym gives a listed value away, and a short one cannot be searched for.
            value = {name: turn.heard[name]}
            if MASK not in text or self._slots[name].values or not secrets_in(self._schema, value):
                return MASK
        # A wrong attempt is never a value, yet it is often a slip away from the right one.
        is_expected = previous is not None and self._leads_to_a_secret(previous, turn)
        if text and is_expected and (given or _SMALL_TALK.issuperset(turn.user_actions)):
            return MASK
        others = " ".join(value for name, value in turn.heard.items() if name not in self._slots)

        def masked_code(code: re.Match[str]) -> str:
            digits = code[1] or code[0]  # Without any letters or marks in front.
            is_named = self._is_named(text[: code.end() - len(digits)])
            is_suspect = is_expected or is_named or self._fits(code[0]) or self._fits(digits)
            return MASK if is_suspect and digits not in others else code[0]

        return re.sub(_CODE, masked_code, text, flags=re.IGNORECASE)

    def _leads_to_a_secret(self, previous: Reply, turn: Reply) -> bool:
        """Whether the bot has asked for one, or has turned one down that the user may correct."""
        asked = slots_asked_for(previous, self._schema)
        turned_down = previous.heard if previous.rejections and not turn.heard else ()
        return not self._slots.keys().isdisjoint((*asked, *turned_down))

    def _is_named(self, before: str) -> bool:
        """A code after a secret's name is masked even where no tracker took it for one."""
        names = "|".join(re.escape(name.replace("_", " ")) for name in self._slots)
        return bool(re.search(rf"(?i)\b(?:{names})\b[^\d*]{{0,20}}$", before[-200:]))

    def _fits(self, code: str) -> bool:
        patterned = (slot for slot in self._slots.values() if slot.pattern)
        return any(types.fits(slot, code, datetime.now()) for slot in patterned)

    def _state(self, state: Mapping[str, Any]) -> dict[str, Any]:
        """A tracker may have put a secret in another slot."""
        return {
            name: MASK if name in self._slots else self.value(value)
            for name, value in state.items()
        }

    def _data(self, value: Any) -> Any:
        """Masks what a program keeps or returns."""
        if isinstance(value, dict):
            return {self.text(key, DATA_MASK): self._data(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._data, value))
        is_a_choice = any(str(value).lower() in choices for choices in self._lists)
        return DATA_MASK if is_a_choice else self.value(value, DATA_MASK)
