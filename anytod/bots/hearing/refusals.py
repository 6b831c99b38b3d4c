"""What a bot says about a value that it cannot take."""

from anytod.dialogue import Slot

_MOST_CHOICES = 12
_KINDS = {
    "integer": "a whole number",
    "number": "a number",
    "money": "an amount",
    "date": "a date",
    "time": "a time",
    "duration": "a length of time",
    "email": "an email address",
    "phone": "a phone number",
}


def refusal(slot: Slot, hint: str) -> str:
    """It never repeats the user's words, which may be a secret."""
    if slot.values:
        *others, last = slot.values
        if len(slot.values) > _MOST_CHOICES:
            others, last = others[: _MOST_CHOICES - 1], f"{len(others) + 2 - _MOST_CHOICES} more"
        return (
            f"The choices are {', '.join(others)} and {last}."
            if others
            else f"The only choice is {last}."
        )
    if slot.pattern:
        return f"That is not a valid {slot.name.replace('_', ' ')}."
    return hint or f"I could not read that as {_KINDS[slot.type]}."
