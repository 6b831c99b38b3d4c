"""The five kinds of question. A question's topic is its kind, then the names that it offers."""

import string
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from anytod.dialogue import Action, Slot
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.wording import (
    NONE,
    UNCHANGED,
    action_labels,
    ask_without_options,
    described,
    first_words,
    last_words,
    stems,
    value_labels,
)
from anytod.formats.protocol import Pass, Question, question_key
from anytod.formats.text import spelt

T = TypeVar("T")

SCREEN, VALUE, ACTIONS, CHECK, SELECTION = "screen", "value", "actions", "check", "selection"
LETTERS = string.ascii_uppercase[:12]

_MOST_ACTIONS, _MOST_OPTIONS = 24, 24
_BRIEF_WORDS, _FULL_WORDS = 9, 30


def screens(scene: Scene, among: Sequence[Slot] | None = None) -> list[Question]:
    """Asks which slots deserve a question of their own. The default is to offer them all."""
    questions = []
    for slots in _even_groups(among or scene.schema.tracked_slots, len(LETTERS)):
        options = " ".join(
            f"{letter}) {_briefly(scene, slot)}"
            for letter, slot in zip(LETTERS, slots, strict=False)
        )
        text = f"{scene.exchange()} Question: Which does the user give or change? {options}"
        questions.append(_question(scene, text, SCREEN, [slot.name for slot in slots]))
    return questions


def value(scene: Scene, slot: Slot) -> Question:
    name = spelt(slot.name)
    ask = last_words(ask_without_options(slot), 20) or f"What is the {name}?"
    about = first_words(slot.description, _FULL_WORDS)
    notes = []
    if slot.ask or about.lower() != name.lower():
        notes.append(about)
    if slot.type != "text":
        notes.append(slot.type)
    if slot.many:
        notes.append("list")
    notes += scene.notes(slot)
    if rivals := scene.rivals(slot):
        notes.append(f"not {' or '.join(spelt(rival.name) for rival in rivals)}")
    text = f"{scene.exchange_for(slot)} Question: {ask}{_bracketed(notes)}"
    if slot.values:
        text += f" Options: {'; '.join(_shortlist(scene, slot))}"
    return _question(scene, text, VALUE, [slot.name])


def actions(scene: Scene) -> list[Question]:
    label = action_labels(scene.schema.user_actions)
    questions = []
    for group in _even_groups(scene.schema.user_actions, _MOST_ACTIONS):
        options = "; ".join(
            described(action, label[action.name], _BRIEF_WORDS + 3) for action in group
        )
        ask = f"What does the user do? Options: {options}"
        text = f"{_task(scene)}{scene.exchange()} Question: {ask}"
        questions.append(_question(scene, text, ACTIONS, [action.name for action in group]))
    return questions


def check(scene: Scene, action: Action) -> Question:
    label = action_labels(scene.schema.user_actions)[action.name]
    about = described(replace(action, self_explanatory=False), label, _FULL_WORDS)
    task = _task(scene) if action.name == "off_topic" else ""
    text = f"{task}{scene.exchange()} Question: Does the user do this, yes or no? {about}"
    return replace(_question(scene, text, CHECK, [action.name]), opening_only=True)


def selection(scene: Scene, offered: Sequence[str], others: Sequence[str] = ()) -> Question:
    """`others` were not recommended, and are named without their descriptions."""
    label = action_labels(scene.schema.system_actions)
    did = [spelt(name) for name in scene.context.exchanges[-1].user_actions]
    options = "; ".join(
        described(scene.schema.system_action[name], label[name], _BRIEF_WORDS + 3)
        for name in offered
    )
    ask = f"What should the agent do now?{_bracketed(did)} Options: {options}"
    if others:
        ask += f" Or else: {'; '.join(label[name] for name in others)}"
    text = f"{scene.exchange()} Question: {ask}"
    return _question(scene, text, SELECTION, [*offered, *others], "selection")


def _question(
    scene: Scene, text: str, kind: str, names: Sequence[str], which: Pass = "tracking"
) -> Question:
    key = question_key(scene.context, which)
    whole = (UNCHANGED,) if kind == VALUE else (NONE,)
    return Question(
        key, (text,), truncated=scene.truncated, topic=(kind, *names), whole_answers=whole
    )


def _task(scene: Scene) -> str:
    about = first_words(scene.schema.description, 20)
    return f"Task: {about} " if about else ""


def _briefly(scene: Scene, slot: Slot) -> str:
    name, about = spelt(slot.name), first_words(slot.description, _BRIEF_WORDS)
    text = about if stems(name) <= stems(about) else f"{name}: {about}"
    return text + _bracketed(scene.notes(slot))


def _bracketed(notes: Sequence[str]) -> str:
    return f" ({'; '.join(notes)})" if notes else ""


def _shortlist(scene: Scene, slot: Slot) -> list[str]:
    """Lists the slot's values. A long list is cut to those spelt most like the exchange."""
    options = list(value_labels(slot).values())
    if len(options) <= _MOST_OPTIONS:
        return options
    said, offered = _trigrams(scene.message), _trigrams(scene.exchange_for(slot))

    def share_said(option: str) -> float:
        trigrams = _trigrams(option)
        return (len(trigrams & said) + len(trigrams & offered) / 2) / len(trigrams)

    kept = set(sorted(options, key=share_said, reverse=True)[:_MOST_OPTIONS])
    return [option for option in options if option in kept]


def _trigrams(text: str) -> set[str]:
    padded = f" {text.lower()} "
    return {padded[start : start + 3] for start in range(len(padded) - 2)}


def _even_groups(items: Sequence[T], most: int) -> list[Sequence[T]]:
    count = -(-len(items) // most)
    return [items[n * len(items) // count : (n + 1) * len(items) // count] for n in range(count)]
