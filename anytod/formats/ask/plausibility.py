"""Finds the changes that do not fit the rest of their turn, since each was asked about alone."""

import itertools
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from anytod.dialogue import DONTCARE, Slot, inform
from anytod.formats.ask.changes import Change
from anytod.formats.ask.focus import Focus
from anytod.formats.ask.scene import Scene
from anytod.formats.text import span_of

_WANTS_ANOTHER_OFFER = "want_alternatives"
_LOOK_ALIKE_PERCENT = 55
_YES_AND_NO = {"yes", "no", "true", "false"}
_BEFORE_A_CLOCK_TIME = re.compile(
    r"^(after|before|by|at|around|until) (?=\d\d?:\d\d)", re.IGNORECASE
)


@dataclass(frozen=True)
class Candidate:
    """A change that the model proposes."""

    change: Change
    probability: float

    def with_value(self, value: str) -> "Candidate":
        return replace(self, change=replace(self.change, value=value))


def plausible(
    scene: Scene, candidates: Mapping[str, Candidate], actions: Mapping[str, float]
) -> tuple[dict[str, Candidate], dict[str, float]]:
    """Returns the changes and the user actions that fit together, in the service that is meant."""
    informs = [inform(name) for name, one in candidates.items() if one.change.said]
    focus = Focus(scene, [*informs, *actions])
    actions = {focus.twin_of(name): share for name, share in actions.items()}
    moved = {}
    for name, candidate in candidates.items():
        twin = scene.schema.slot[focus.twin_of(inform(name)).removeprefix(inform(""))]
        fits = twin.name not in candidates and candidate.change.value in twin.values
        slot = twin if fits else scene.schema.slot[name]
        moved[slot.name] = _as_named(scene, slot, _without_preposition(candidate))
    moved |= _shared_out(scene, moved)
    unfit = set(_unfit(scene, moved, actions, focus))
    return {name: one for name, one in moved.items() if name not in unfit}, actions


def _as_named(scene: Scene, slot: Slot, candidate: Candidate) -> Candidate:
    """A listed value that the message spells out beats one that the model confused it with."""
    change = candidate.change
    named = [value for value in slot.values if span_of(value, scene.utterance)]
    if not change.said or len(named) != 1 or change.value not in slot.values:
        return candidate
    said, chosen = named[0].lower(), change.value.lower()
    # "Not expensive" may well mean "inexpensive".
    is_confused = said not in chosen and fuzz.ratio(said, chosen) >= _LOOK_ALIKE_PERCENT
    return candidate.with_value(named[0]) if is_confused else candidate


def _without_preposition(candidate: Candidate) -> Candidate:
    value = candidate.change.value
    return candidate.with_value(_BEFORE_A_CLOCK_TIME.sub("", value)) if value else candidate


def _shared_out(scene: Scene, candidates: Mapping[str, Candidate]) -> dict[str, Candidate]:
    """In "from Ely to Leeds", two slots may both choose Leeds. The less sure one then gets Ely."""
    shared, slots = {}, scene.schema.slot
    chosen = {name: one.change.value or "" for name, one in candidates.items() if one.change.said}
    by_sureness = sorted(chosen, key=lambda name: candidates[name].probability)
    for less_sure, surer in itertools.combinations(by_sureness, 2):
        options, value = slots[less_sure].values, chosen[less_sure]
        is_contested = (options, value) == (slots[surer].values, chosen[surer])
        if not is_contested or _mentions(scene, value) != 1:
            continue
        spelt = {option for option in options if span_of(option, scene.utterance)}
        if len(unclaimed := spelt.difference(chosen.values())) == 1:
            shared[less_sure] = candidates[less_sure].with_value(*unclaimed)
    return shared


def _mentions(scene: Scene, value: str) -> int:
    return scene.utterance.lower().count(value.lower())


def _unfit(
    scene: Scene, candidates: Mapping[str, Candidate], actions: Collection[str], focus: Focus
) -> Iterator[str]:
    questions = [name for name in scene.schema.slot if f"ask_{name}" in actions]
    accepts_nothing = _WANTS_ANOTHER_OFFER in actions or 0 < len(actions) == len(questions)
    for name, candidate in candidates.items():
        slot, value = scene.schema.slot[name], candidate.change.value
        if value is None or value == DONTCARE or slot.many:
            continue
        # "Is there wifi?" is a question, and no wish for it.
        is_only_asked_about = name in questions and value.lower() in _YES_AND_NO
        if is_only_asked_about or _is_made_up(scene, slot, value):
            yield name
        elif candidate.change.said:
            if _is_outbid(scene, name, candidates, focus):
                yield name
        elif accepts_nothing or not _can_be_taken(scene, slot, value):
            yield name


def _is_made_up(scene: Scene, slot: Slot, value: str) -> bool:
    exchanges = scene.context.exchanges
    texts = (text for exchange in exchanges for text in (exchange.utterance, exchange.reply))
    return not slot.values and not any(span_of(value, text) for text in texts)


def _is_outbid(scene: Scene, name: str, candidates: Mapping[str, Candidate], focus: Focus) -> bool:
    """Whether likelier slots have used up the mentions of the value, as with one "3" for two."""
    value = str(candidates[name].change.value).lower()

    def claims_its_words(slot: str, other: str) -> bool:
        are_free = not (scene.schema.slot[slot].values or scene.schema.slot[name].values)
        overlap = are_free and (span_of(value, other) or span_of(other, value))
        return other == value or bool(overlap)

    claims = {
        slot: (focus.is_evident(slot), other.probability)
        for slot, other in candidates.items()
        if other.change.said and claims_its_words(slot, str(other.change.value).lower())
    }
    likelier = [claim for claim in claims.values() if claim > claims[name]]
    return value not in _YES_AND_NO and len(likelier) >= max(_mentions(scene, value), 1)


def _can_be_taken(scene: Scene, slot: Slot, value: str) -> bool:
    """A value that the user did not say must be another slot's, confirmed, or on offer."""
    offer = scene.offering_actions.get(slot.name)
    if offer is None or value in scene.before.values():
        return True
    return offer != f"tell_{slot.name}" and (slot.takes_offers or offer != f"offer_{slot.name}")
