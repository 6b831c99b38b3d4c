"""The words in which the `ask` format names slots, values and actions."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from anytod.dialogue import Action, Slot
from anytod.formats.text import fold, spelt

UNCHANGED, ANY, CLEARED, TAKEN, ADD, REMOVE = "unchanged", "any", "[]", "= ", "add ", "remove "
NONE, ALL, YES, NO = "none", "all", "yes", "no"

_HEADING = re.compile(r"\b(task|known|earlier|agent|user|question|options) ?:", re.IGNORECASE)
_SUBJECT = re.compile(r"^(the )?(user|customer|caller)('s)? ", re.IGNORECASE)
_COMMON_WORDS = re.compile(
    "a|an|and|are|as|at|be|by|for|from|has|have|how|if|in|is|it|of|on|or|s|that|the|their|they"
    "|this|to|user|want|what|when|where|whether|which|who|will|with|you|your"
)


def quoted(text: str) -> str:
    """Folds text, and removes the colon from anything that looks like a question's heading."""
    return _HEADING.sub(r"\1,", fold(text))


def first_words(text: str, count: int) -> str:
    return " ".join(quoted(text).split()[:count])


def last_words(text: str, count: int) -> str:
    return " ".join(quoted(text).split()[-count:])


def labels(texts: Iterable[tuple[str, str]], reserved: Sequence[str]) -> dict[str, str]:
    """Maps each name to a unique label: its wording, numbered if empty, reserved or taken.

    The first reserved word must be the answer for "nothing", such as `none` or `unchanged`.
    """
    taken, labelled = {word.lower() for word in ("", *reserved)}, {}
    for name, text in texts:
        label, number = text, 1
        # A model may stop decoding at the word for "nothing", so no label can begin with it.
        while label.lower() in taken or re.match(rf"{reserved[0]}\b", label):
            number += 1
            label = f"({number}) {text}".strip()
        taken.add(label.lower())
        labelled[name] = label
    return labelled


@lru_cache(maxsize=4096)
def value_labels(slot: Slot) -> dict[str, str]:
    return labels(((value, quoted(value)) for value in slot.values), reserved=(UNCHANGED, ANY))


def ask_without_options(slot: Slot) -> str:
    """The designer's question, unless it reads out the options.

    A model that meets them two or three times over loses track of which one the user said.
    """
    named = [
        value
        for value in slot.values
        if value.lower() not in (YES, NO) and value.lower() in slot.ask.lower()
    ]
    return slot.ask if len(named) < 2 else f"Which {spelt(slot.name)}?"


def action_labels(actions: Iterable[Action]) -> dict[str, str]:
    return labels(((action.name, spelt(action.name)) for action in actions), (NONE, ALL))


def described(action: Action, label: str, most_words: int) -> str:
    """Words an action as an option. A leading "user" is dropped, since it adds nothing."""
    about = _SUBJECT.sub("", action.describe(spelt(action.slot or "")))
    if action.self_explanatory or spelt(about).lower() == label.lower():
        return label
    return f"{label}: {first_words(about, most_words)}"


@lru_cache(maxsize=8192)
def stems(text: str) -> frozenset[str]:
    """Returns the first letters of each word in the text, leaving out common words."""
    words = re.findall(r"[a-z]+|\d+", fold(text).lower())
    return frozenset(
        word.removesuffix("s")[:5] for word in words if not _COMMON_WORDS.fullmatch(word)
    )


def shared_words(action: Action, message: str) -> int:
    return len(stems(f"{action.name} {action.description}") & stems(message))


def likeness(one: Slot, other: Slot) -> int:
    """Scores how alike two slots are. Above zero, they may hold the same kind of value."""
    shared = stems(f"{one.name} {one.description}") & stems(f"{other.name} {other.description}")
    return len(shared) + 2 * (one.type == other.type != "text")
