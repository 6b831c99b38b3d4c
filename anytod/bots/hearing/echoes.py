"""Values that a user says back while agreeing, as in "yes, $50 to Ann"."""

import re
from collections.abc import Sequence

from anytod.bots.hearing import english
from anytod.bots.hearing.situation import Situation
from anytod.dialogue import Slot

ECHO = "echoedvalue"

_CURRENCY_NAMES = {"$": "dollars|bucks", "£": "pounds|quid", "€": "euros"}


def with_echoes_marked(situation: Situation, new_values: Sequence[str]) -> str | None:
    """Puts `ECHO` in place of each value. Returns None if one may be meant as a correction."""
    text, question = situation.text, situation.question
    held = [(situation.schema.slot[name], value) for name, value in situation.before.items()]
    for slot, value in sorted(held, key=lambda pair: -len(pair[1])):
        is_a_plain_word = english.is_only(value, ["yes_word", "agreeing", "no", "doubt"])
        pattern = _whole(value, question)
        if not is_a_plain_word and (said := pattern.search(text)):
            shown = re.search(rf"(?i)(?<!\w){re.escape(_unsigned(value))}(?:\.00)?(?!\w)", question)
            if not (shown and _keeps_its_role(situation, slot, said, shown)):
                return None
            text = pattern.sub(f" {ECHO} ", text)
    for value in new_values:
        text = text.replace(value, f" {ECHO} ")
    return text


def _unsigned(value: str) -> str:
    return value.lstrip("".join(_CURRENCY_NAMES)) or value


def _whole(value: str, question: str) -> re.Pattern[str]:
    """Matches the value, but not in "50k", "50.50" or "50%", nor in another currency."""
    sign = next((sign for sign in _CURRENCY_NAMES if sign in question), "")
    name = rf"(?: (?:{_CURRENCY_NAMES[sign]}))?" if sign else ""
    return re.compile(
        rf"(?i)(?<![\w.$£€-])(?:{re.escape(sign)})?{re.escape(_unsigned(value))}(?:\.00)?{name}"
        r"(?![\w%]|[.,:]\d| k\b)"
    )


def _keeps_its_role(
    situation: Situation, slot: Slot, said: re.Match[str], shown: re.Match[str]
) -> bool:
    """A "yes, to York" may correct "from York", and a "yes, 4" the other of two numbers."""
    direction = re.search(r"(?i)\b(to|from) $", said.string[: said.start()])
    directions_shown = re.findall(r"\b(to|from)\b", shown.string[: shown.start()].lower())
    if direction and directions_shown[-1:] not in ([], [direction[1].lower()]):
        return False
    others = {situation.schema.slot[name]: value for name, value in situation.before.items()}
    value = others.pop(slot)
    if value.isdigit() and any(re.search(r"\b\d{1,4}\b", other) for other in others.values()):
        next_words = [english.words_of(match.string[match.end() :])[:1] for match in (said, shown)]
        return next_words[0] == next_words[1]
    return bool(direction) or not any(slot.values and one.values == slot.values for one in others)
