"""Finds the faults in a corpus's labels. A reader needs no checks of its own for these."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from anytod.dialogue.conversation import Exchange
from anytod.dialogue.labelled import Dialogue
from anytod.dialogue.schema import DONTCARE, Schema
from anytod.errors import InputError, unknown


@dataclass(frozen=True)
class StrayLabel:
    """A label that the schema does not allow."""

    what: str
    """`slot`, `value`, `user action` or `system action`."""
    name: str
    allowed: Iterable[str]

    @property
    def kind(self) -> str:
        return f"{self.what} outside the schema"


def annotation_errors(dialogues: Iterable[Dialogue]) -> dict[str, int]:
    """Counts errors by kind: those that the readers met, and labels outside the schema."""
    counts = Counter[str]()
    for dialogue in dialogues:
        counts.update(dialogue.problems)
        counts.update(label.kind for _, label in _stray_labels(dialogue))
    return dict(sorted(counts.items()))


def first_annotation_errors(dialogues: Iterable[Dialogue]) -> dict[str, str]:
    """Says where each kind of error first occurs."""
    places: dict[str, str] = {}
    for dialogue in dialogues:
        for kind in dialogue.problems:
            places.setdefault(kind, f"dialogue {dialogue.id}")
        for turn, label in _stray_labels(dialogue):
            if label.kind not in places:
                problem = str(unknown(label.what, label.name, label.allowed))
                if label.what == "slot" and label.name in dialogue.schema.slot:
                    problem = f"the state has {label.name!r}, which only the system can give"
                places[label.kind] = f"dialogue {dialogue.id}, turn {turn}: {problem}"
    return dict(sorted(places.items()))


def has_unknown_user_labels(exchange: Exchange, schema: Schema) -> bool:
    """Whether its state or its user actions hold a name that the schema lacks."""
    known_actions = {action.name for action in schema.all_user_actions}
    return bool(
        exchange.state.keys() - schema.slot.keys() or {*exchange.user_actions} - known_actions
    )


def with_unique_ids(dialogues: list[Dialogue]) -> list[Dialogue]:
    """Refuses an id that is used twice, since predictions are filed under it."""
    for name, count in Counter(dialogue.id for dialogue in dialogues).items():
        if count > 1:
            raise InputError(f"{count} dialogues of one split have the id {name!r}")
    return dialogues


def _stray_labels(dialogue: Dialogue) -> Iterator[tuple[int, StrayLabel]]:
    """Each with its turn. A state's label counts only in the turn that changes it."""
    schema = dialogue.schema
    slots = {slot.name: slot for slot in schema.tracked_slots}
    user_actions = [action.name for action in schema.all_user_actions]
    before: Mapping[str, str] = dialogue.before[-1].state if dialogue.before else {}
    for turn, exchange in enumerate(dialogue.exchanges):
        for name, value in sorted(exchange.state.items() - before.items()):
            if not (slot := slots.get(name)):
                yield turn, StrayLabel("slot", name, slots)
            elif slot.values and not slot.many and value not in (DONTCARE, *slot.values):
                yield turn, StrayLabel("value", value, slot.values)
        sides: Sequence[tuple[str, Sequence[str], Iterable[str]]] = (
            ("user action", exchange.user_actions, user_actions),
            ("system action", exchange.system_actions, schema.system_action),
        )
        for what, labels, allowed in sides:
            for name in sorted(set(labels).difference(allowed)):
                yield turn, StrayLabel(what, name, allowed)
        before = exchange.state
