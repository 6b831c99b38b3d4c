"""Pass 1 of one turn: a first round finds candidates, and a second asks about each."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from anytod.dialogue import Call, Slot, inform
from anytod.formats.ask import questions
from anytod.formats.ask.changes import Change, read_change
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.thresholds import Thresholds
from anytod.formats.ask.wording import NO, UNCHANGED, YES, action_labels, stems
from anytod.formats.protocol import Answer, Asking, Question, Tracked, call_of, split_list

_FEWEST_SCREENED = 3


@dataclass(frozen=True)
class _Found:
    change: Change
    probability: float


class Tracking:
    def __init__(self, scene: Scene, thresholds: Thresholds) -> None:
        self._scene, self._thresholds = scene, thresholds
        self._calls: list[Call] = []
        self._all_read = True

    def run(self) -> Asking[Tracked]:
        scene = self._scene
        slots = scene.schema.tracked_slots
        screens = questions.screens(scene) if len(slots) >= _FEWEST_SCREENED else []
        first = yield from self._ask([*screens, *questions.actions(scene)])
        candidates = [slot for slot in slots if not screens or self._may_change(slot, first)]
        checks = [
            questions.check(scene, action)
            for action in scene.schema.user_actions
            if action.name in self._suspected_actions(first)
        ]
        second = yield from self._ask([*(questions.value(scene, s) for s in candidates), *checks])
        return self._tracked(self._changes(second), self._actions(second))

    def _ask(self, asked: Sequence[Question]) -> Asking[dict[tuple[str, ...], Answer]]:
        """The complete answers, by topic."""
        answers = yield asked
        self._calls += map(call_of, asked, answers)
        self._all_read &= all(answers)
        return {q.topic: answer for q, answer in zip(asked, answers, strict=True) if answer}

    def _may_change(self, slot: Slot, answers: Mapping[tuple[str, ...], Answer]) -> bool:
        scene = self._scene
        if slot.name in scene.asked or slot.name in scene.offers:
            return True
        if any(stems(value) and stems(value) <= stems(scene.message) for value in slot.values):
            return True
        return any(
            _share(answer, questions.LETTERS[names.index(slot.name)]) >= self._thresholds.screen
            for (kind, *names), answer in answers.items()
            if kind == questions.SCREEN and slot.name in names
        )

    def _suspected_actions(self, answers: Mapping[tuple[str, ...], Answer]) -> set[str]:
        label = action_labels(self._scene.schema.user_actions)
        return {
            name
            for (kind, *names), answer in answers.items()
            if kind == questions.ACTIONS
            for name in names
            if label[name] in split_list(answer.text, ";")
        }

    def _changes(self, answers: Mapping[tuple[str, ...], Answer]) -> dict[str, _Found]:
        found = {}
        for (kind, name, *_), answer in answers.items():
            if kind == questions.VALUE:
                change = read_change(self._scene, self._scene.schema.slot[name], answer.text)
                if change and 1 - _share(answer, UNCHANGED) >= self._thresholds.value:
                    found[name] = _Found(change, math.prod(share for _, share in answer.pieces))
        return found

    def _actions(self, answers: Mapping[tuple[str, ...], Answer]) -> dict[str, float]:
        checked = {
            name: _share(answer, YES) / max(_share(answer, YES) + _share(answer, NO), 1e-9)
            for (kind, name, *_), answer in answers.items()
            if kind == questions.CHECK
        }
        return {name: share for name, share in checked.items() if share >= self._thresholds.action}

    def _tracked(self, found: Mapping[str, _Found], actions: Mapping[str, float]) -> Tracked:
        scene = self._scene
        state, informs = dict(scene.before), {}
        for name, one in found.items():
            if one.change.value is None:
                del state[name]
            else:
                state[name] = one.change.value
            if one.change.said and scene.schema.implies_informs:
                informs[inform(name)] = one.probability
        did = {**informs, **actions}
        return Tracked(state, tuple(did), did, self._all_read, scene.truncated, tuple(self._calls))


def _share(answer: Answer, word: str) -> float:
    """The probability that the answer opens with the word. A model that gives none is sure."""
    if not answer.openings:
        return float(word in answer.text.split()[: 1 if word == UNCHANGED else None])
    return answer.openings.get(word, 0.0)
