"""A user's turn, put together clause by clause with its labels."""

import random
import re
from collections.abc import Sequence

from anytod.corpora.synthetic.design import Design, Field
from anytod.corpora.synthetic.library import common
from anytod.dialogue import DONTCARE

FIELD = re.compile(r"\{(\w*)\}")

_PREPOSITION = re.compile(r"\b(on|for|from|to|by|until|till|of|is|it's|was|before|after|it|be) $")
_LOWER_CASE, _NO_PUNCTUATION, _TYPO = 0.4, 0.3, 0.12


class Utterance:
    """The text of a simulated user's turn, with the values and actions that it holds."""

    def __init__(self, design: Design, rng: random.Random) -> None:
        self._design, self._rng = design, rng
        self._text = ""
        self._free: list[tuple[Field, str]] = []
        """Values that stay as `{number}` in the text until the typos are made."""
        self.given: dict[Field, str] = {}
        self.wordings: dict[Field, str] = {}
        self.actions: list[str] = []

    def say(self, phrases: Sequence[str], action: str | None = None, join: str = "") -> None:
        """Adds one of the phrases, with a value drawn for each `{slot}` in it."""
        phrase = self._rng.choice(phrases)
        fields = self._design.fields
        self._add(FIELD.sub(lambda name: self._fill(fields[name[1]], name), phrase), join)
        if action and action not in self.actions:
            self.actions.append(action)

    def common(self, name: str, action: str | None = None, join: str = ", ") -> None:
        self.say(common().phrases[name], action, join)

    def give(self, field: Field, frames: Sequence[str], join: str = "", old: str = "") -> None:
        """Adds one of the frames, in which `{}` is a value other than `old`."""
        frame = self._rng.choice(frames).replace("{name}", self._called(field))
        frame = frame.replace("{old}", old)
        if field.spec.yes_no:
            value, clause = field.draw(self._rng)
            self.give_as(field, value or "", [frame.replace("{clause}", clause)], join)
        else:
            frame = frame.replace("{clause}", self._rng.choice(field.spec.say))
            self._add(FIELD.sub(lambda mark: self._fill(field, mark, old), frame), join)

    def give_as(self, field: Field, value: str, phrases: Sequence[str], join: str = "") -> None:
        self._add(self._rng.choice(phrases).replace("{name}", self._called(field)), join)
        self.given[field] = value

    def typed(self) -> str:
        """Returns the text as a hurried user types it, and puts the free values in `given`."""
        rng, text = self._rng, self._text
        if rng.random() < _TYPO:
            text = _misspelt(text, rng)
        if rng.random() < _NO_PUNCTUATION:
            text = re.sub(r"[.!?]+$|'", "", text)
        elif text[-1] not in ".!?" and rng.random() < 0.3:
            text += rng.choice("..!")
        text = text.format(*(wording for _, wording in self._free))
        if rng.random() < _LOWER_CASE:
            text = text.lower()
        elif rng.random() < 0.5:
            text = text[0].upper() + text[1:]
        for field, wording in self._free:
            start = text.lower().index(wording.lower())
            self.given[field] = text[start : start + len(wording)]
        self.given.pop(self._design.left_out, None)  # type: ignore[arg-type]
        return text

    def _called(self, field: Field) -> str:
        """Users do not know which of a slot's names the designer chose."""
        return self._rng.choice(field.spec.names).replace("_", " ")

    def _add(self, clause: str, join: str) -> None:
        if self._text:
            ended = self._text[-1] in ".!?"
            self._text += " " if ended else join or self._rng.choice(common().phrases["joins"])
        self._text += clause

    def _fill(self, field: Field, mark: re.Match[str], old: str = "") -> str:
        taken = {old.lower(), *(wording.lower() for wording in self.wordings.values())}
        for _ in range(10):
            value, wording = field.draw(self._rng)
            same = {phrase.lower() for phrase in field.wordings.get(value or "", [wording])}
            if not same & taken:
                break
        self.wordings[field], self.given[field] = wording, value or DONTCARE
        before = mark.string[: mark.start()]
        is_day = field.spec.kind == "date" and not re.match("next|this|to", wording)
        adds_on = is_day and not _PREPOSITION.search(before) and self._rng.random() < 0.3
        on = "on " if adds_on else ""
        if value:
            return on + wording
        self._free.append((field, wording))
        return f"{on}{{{len(self._free) - 1}}}"


def _misspelt(text: str, rng: random.Random) -> str:
    if not (words := list(re.finditer(r"[a-z]{5,}", text))):
        return text
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = text[at], text[at + 1]
    return text[:at] + rng.choice((second + first, second, first + first + second)) + text[at + 2 :]
