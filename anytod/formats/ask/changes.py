"""Writes the answer to a slot's question from the labels, and reads a model's answer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from anytod.dialogue import DONTCARE, ITEM_SEPARATOR, Slot, inform
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.wording import (
    ADD,
    ANY,
    CLEARED,
    REMOVE,
    TAKEN,
    UNCHANGED,
    quoted,
    value_labels,
)
from anytod.formats.protocol import split_list
from anytod.formats.text import nearest_span, span_of


@dataclass(frozen=True)
class Change:
    """What one turn does to one slot."""

    value: str | None
    """The slot's new value, or None if the slot is cleared."""
    said: bool
    """Whether the user said the value, rather than taking it from an offer or another slot."""


def write_change(gold: Scene, slot: Slot) -> str:
    current = gold.context.exchanges[-1]
    before, value = gold.before.get(slot.name), current.state.get(slot.name)
    informed = inform(slot.name) in current.user_actions
    if value == before and (value is None or slot.many or not informed):
        return UNCHANGED
    if value is None:
        return CLEARED
    if slot.many and value != DONTCARE:
        old, new = _items(before), _items(value)
        edits = [ADD + _label(slot, item) for item in new if item not in old]
        edits += [REMOVE + _label(slot, item) for item in old if item not in new]
        return "; ".join(edits) or UNCHANGED
    taken = gold.schema.implies_informs and not informed
    label = _label(slot, value)
    return TAKEN + label if taken else label


def read_change(scene: Scene, slot: Slot, answer: str) -> Change | None:
    """Returns None if the answer changes nothing, or gives a value that the slot cannot have."""
    if answer == UNCHANGED:
        return None
    if answer == CLEARED:
        return Change(None, said=False) if slot.name in scene.before else None
    if slot.many and answer != ANY:
        return _edited_list(scene, slot, answer)
    said = not answer.startswith(TAKEN)
    value = _value(scene, slot, answer.removeprefix(TAKEN), said)
    return None if value is None else Change(value, said)


def _label(slot: Slot, value: str) -> str:
    if value == DONTCARE:
        return ANY
    label = value_labels(slot).get(value) or quoted(value)
    # A value such as "any" gets a capital, to differ from the reserved word. Reading ignores case.
    return label[0].upper() + label[1:] if label == ANY or label.startswith(UNCHANGED) else label


def _items(value: str | None) -> list[str]:
    return value.split(ITEM_SEPARATOR) if value and value != DONTCARE else []


def _edited_list(scene: Scene, slot: Slot, answer: str) -> Change | None:
    before = _items(scene.before.get(slot.name))
    items = list(before)
    for edit in split_list(answer, ";"):
        if edit.startswith(REMOVE):
            unwanted = _plain(edit.removeprefix(REMOVE))
            items = [item for item in items if _plain(_label(slot, item)) != unwanted]
            continue
        item = _value(scene, slot, edit.removeprefix(ADD), said=True)
        if item and item != DONTCARE and item.lower() not in map(str.lower, items):
            items.append(item)
    return None if items == before else Change(ITEM_SEPARATOR.join(items) or None, bool(items))


def _value(scene: Scene, slot: Slot, text: str, said: bool) -> str | None:
    if text == ANY:
        return next((value for value in slot.values if value.lower() == ANY), DONTCARE)
    if slot.values:
        return _listed(slot, text)
    if not text:
        return None
    spans = (span_of(text, source) for source in _sources(scene, said))
    return next(filter(None, spans), None) or (
        nearest_span(text, scene.utterance) if scene.schema.verbatim else text
    )


def _listed(slot: Slot, text: str) -> str | None:
    labels = value_labels(slot)
    exact = [value for value, label in labels.items() if label == text]
    close = exact or [value for value, label in labels.items() if _plain(label) == _plain(text)]
    return close[0] if len(close) == 1 else None


def _sources(scene: Scene, said: bool) -> Iterable[str]:
    """Yields the texts that a free value can come from, the likeliest first."""
    yield scene.utterance
    if not (said and scene.schema.verbatim):
        yield from (scene.reply, *scene.before.values())
    if not scene.schema.verbatim:
        for exchange in reversed(scene.context.exchanges[:-1]):
            yield from (exchange.reply, exchange.utterance)


def _plain(text: str) -> str:
    return re.sub(r"[\s_-]+", " ", text.lower()).strip()
