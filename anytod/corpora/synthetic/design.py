"""Draws at random one of the many bots that a designer might write for one task or two."""

import random
import re
import string
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from anytod.corpora.synthetic.library import (
    ActionSpec,
    FactSpec,
    Named,
    SlotSpec,
    TaskSpec,
    common,
    value_lists,
)
from anytod.dialogue import Action, Schema, Slot, built_in

T = TypeVar("T")

# The chance that a slot borrows another slot's list. Then only the list says where a word belongs.
_BORROWED_LIST = 0.12
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_QUALIFIERS = {"no", "not", "non", "with", "without", "under", "over", "than", "free", "only"}
_WILDCARDS = {"#": string.digits, "%": string.digits[1:], "^": string.ascii_uppercase}
_BOOLEANS = (("yes", "no"), ("yes", "no"), ("Yes", "No"), ("true", "false"))
_STYLES: tuple[Callable[[str], str], ...] = (
    str,
    str,
    str,
    str.lower,
    lambda value: value.lower().replace(" ", "_"),
    lambda value: string.capwords(value.replace("_", " ")),
)
_PLAIN_ACTIONS = {
    "greet": "greet the user",
    "ask_need": "ask what the user wants",
    "confirm": "check the details with the user",
    "ask_change": "ask what should be changed",
    "unavailable": "say that the value is not possible",
    "anything_else": "offer more help",
    "welcome": "answer thanks",
}


@dataclass(frozen=True, eq=False)
class Field:
    """A slot of a simulated bot, with the ways in which users say its values."""

    spec: SlotSpec
    slot: Slot
    wordings: Mapping[str, Sequence[str]]
    """The ways to say each listed value. It is empty for a free-text slot."""
    ask: str

    def draw(self, rng: random.Random) -> tuple[str | None, str]:
        """Draws a value and its wording. A free slot's value is None, since it is what is typed."""
        if self.wordings:
            value = rng.choice(list(self.wordings))
            return value, rng.choice(self.wordings[value])
        if self.spec.kind:
            return None, of_kind(self.spec.kind, rng)
        return None, rng.choice(self.spec.values or list(map(_plain, self.spec.listed)))


@dataclass(frozen=True)
class Topic:
    """Something that users say, and the bot's answer."""

    user_action: str | None
    """The user action's name, or None if the designer did not declare one."""
    say: Sequence[str]
    system_action: str
    reply: str
    fields: Sequence[Field] = ()
    """The slots that must be filled, if the topic is a request."""
    nouns: Sequence[str] = ()
    """What users call the topic, if it is a fact."""


class Design:
    """The part of a bot that does one task."""

    def __init__(self, task: TaskSpec, rng: random.Random, prefix: str, taken: set[str]) -> None:
        """`taken` holds the names that the bot already uses. Slot names start with `prefix`."""
        self.task, self._rng, self._prefix, self._taken = task, rng, prefix, taken
        self.user_actions: list[Action] = []
        self.system_actions: list[Action] = []
        self.slots: list[Slot] = []
        requests = task.requests if rng.random() < (0.3 if prefix else 0.8) else task.requests[:1]
        needed = {name for request in requests for name in request.slots}
        self.fields = {
            spec.names[0]: self._field(spec) for spec in task.slots if spec.names[0] in needed
        }
        self.left_out = None
        """A slot that users mention and the designer did not declare."""
        if len(self.fields) > 3 and rng.random() < 0.2:
            self.left_out = rng.choice(list(self.fields.values()))

        self.slots += [field.slot for field in self.fields.values() if field is not self.left_out]

        # Designers often have no action for what their bot is mainly for.
        implied = not prefix and rng.random() < (0.3 if len(requests) > 1 else 0.7)
        self.requests = []
        for request in requests:
            fields = [self.fields[name] for name in request.slots]
            name = None if implied and request is requests[0] else self._declare(request)
            done = self._system_action(f"do_{request.names[0]}", "carry out the request")
            fields = [field for field in fields if field is not self.left_out]
            self.requests.append(Topic(name, request.say, done, request.done, fields))

        task_actions = self._shuffled(task.actions)
        count = 1 if prefix else rng.randint(1, len(task_actions))
        covered = repr(
            [(spec.names, spec.about) for spec in (*task_actions, *task.requests)]
        ).lower()
        shared = [
            spec for spec in common().actions if not any(word in covered for word in spec.unless)
        ]
        shared = self._shuffled(shared)
        shared_count = 0 if prefix else rng.choice((0, 0, 1, 2))
        chosen = task_actions[:count] + shared[:shared_count]
        facts = self._shuffled(task.facts)
        as_slots = prefix or rng.random() < 0.25
        self.facts = [self._fact(spec) for spec in facts if as_slots]
        if not as_slots:
            chosen += [_as_action(spec) for spec in facts[: rng.randint(0, 2)]]
        self.side_topics = [self._side_topic(spec) for spec in chosen] + self.facts
        self.unhandled = [phrase for spec in task_actions[count:] for phrase in spec.say]

    def _field(self, spec: SlotSpec) -> Field:
        wordings, ask = self._wordings(spec), self._rng.choice(spec.ask)
        if 1 < len(wordings) < 7 and not spec.yes_no and self._rng.random() < 0.3:
            *most, last = map(_plain, wordings)
            ask += f" {', '.join(most)} or {last}?"
        name, about = self._name(spec, self._prefix), self._rng.choice(spec.about)
        return Field(spec, Slot(name, about, tuple(wordings), ask=ask), wordings, ask)

    def _wordings(self, spec: SlotSpec) -> dict[str, list[str]]:
        rng, chance, style = self._rng, self._rng.random(), self._rng.choice(_STYLES)
        if spec.yes_no:
            yes, no = rng.choice(_BOOLEANS)
            return {yes: spec.yes_no["yes"], no: spec.yes_no["no"]}
        if (spec.listed or spec.values) and rng.random() < _BORROWED_LIST:
            values = self._shuffled(rng.choice(value_lists()))
            return self._with_short_forms({style(value): [_plain(value)] for value in values})
        if spec.listed and chance < 0.9:
            values = self._shuffled(list(spec.listed))
            synonyms = {style(value): [_plain(value), *spec.listed[value]] for value in values}
            return self._with_short_forms(synonyms)
        if spec.values and chance < 0.2:
            values = self._shuffled(spec.values)[: rng.randint(3, 9)]
            return self._with_short_forms({style(value): [value] for value in values})
        if spec.kind in ("city", "country") and chance < 0.3:
            places = self._shuffled(common().kinds[spec.kind])[: rng.randint(3, 14)]
            return {style(place): [place] for place in places}
        if spec.kind == "count" and chance < 0.35:
            words = enumerate(_NUMBERS[: rng.randint(3, 8)], 1)
            return {str(number): [str(number), word] for number, word in words}
        if spec.kind == "date" and chance < 0.25:
            days = common().kinds["weekday"][rng.choice((0, 0, 1, 3)) : rng.randint(5, 7)]
            return {style(day): [day, day, day, day[:3]] for day in days}
        return {}

    def _with_short_forms(self, wordings: dict[str, list[str]]) -> dict[str, list[str]]:
        """Adds short wordings: users may say only a value's first word, if it is unique."""
        for value in self._shuffled(list(wordings))[: len(wordings) // 2]:
            phrases = wordings[value]
            words = phrases[0].lower().split()
            others = repr([wordings[other] for other in wordings if other != value]).lower()
            plain = all(map(str.isalpha, words)) and not _QUALIFIERS.intersection(words)
            if len(words) in (2, 3) and plain and len(words[0]) > 3 and words[0] not in others:
                phrases += [phrases[0], self._rng.choice(("{}", "{} one")).format(words[0])]
        return wordings

    def _side_topic(self, spec: ActionSpec) -> Topic:
        name = self._declare(spec)
        verb = self._rng.choice(("tell", "answer", "explain", "give"))
        about = f"reply when: {self._rng.choice(spec.about)}"
        answer = self._system_action(f"{verb}_{name.removeprefix('ask_')}", about)
        return Topic(name, spec.say, answer, spec.reply)

    def _fact(self, spec: FactSpec) -> Topic:
        name = self._name(spec, self._prefix)
        ask, tell = self._claim_name([f"ask_{name}"]), self._claim_name([f"tell_{name}"])
        self.slots.append(Slot(name, self._rng.choice(spec.about), tracked=False))
        self.user_actions.append(Action(ask, "user asks for {slot}", name, True))
        self.system_actions.append(Action(tell, "tell the user {slot}", name, True))
        return Topic(ask, spec.say, tell, _as_action(spec).reply, nouns=spec.nouns)

    def _declare(self, spec: Named) -> str:
        self.user_actions.append(Action(self._name(spec), self._rng.choice(spec.about)))
        return self.user_actions[-1].name

    def _system_action(self, name: str, description: str) -> str:
        self.system_actions.append(Action(self._claim_name([name]), description))
        return self.system_actions[-1].name

    def _name(self, spec: Named, prefix: str = "") -> str:
        return self._claim_name([prefix + name for name in self._shuffled(spec.names)])

    def _claim_name(self, names: Sequence[str]) -> str:
        candidates = (*names, *(f"{names[0]}_{number}" for number in range(2, 9)))
        name = next(name for name in candidates if name not in self._taken)
        self._taken.add(name)
        return name

    def _shuffled(self, items: Sequence[T]) -> list[T]:
        return self._rng.sample(items, len(items))


def designed(tasks: Sequence[TaskSpec], rng: random.Random) -> tuple[list[Design], Schema]:
    """Draws a bot, and returns its part for each task and the schema of the whole."""
    taken = {action.name for action in built_in.USER_ACTIONS} | {*_PLAIN_ACTIONS}
    prefixes = [f"{task.name.split('_')[0]}_" if len(tasks) > 1 else "" for task in tasks]
    parts = [Design(task, rng, prefix, taken) for task, prefix in zip(tasks, prefixes, strict=True)]

    def mixed(groups: Sequence[Sequence[T]]) -> list[T]:
        return [item for group in rng.sample(groups, len(groups)) for item in shuffled(group)]

    def shuffled(items: Sequence[T]) -> list[T]:
        return rng.sample(items, len(items))

    slots = mixed([part.slots for part in parts])
    asks = [built_in.request(slot.name) for slot in slots if slot.tracked]
    if rng.random() < 0.15:  # Some designers ask by actions of their own, which name no slot.
        asks = [Action(ask.name, "ask for it", self_explanatory=True) for ask in asks]
    plain = [Action(name, text, self_explanatory=True) for name, text in _PLAIN_ACTIONS.items()]
    task_actions = mixed([part.system_actions for part in parts])
    return parts, Schema(
        "+".join(task.name for task in tasks),
        tuple(slots),
        (*mixed([part.user_actions for part in parts]), *built_in.USER_ACTIONS),
        (*task_actions, *asks, *plain, *built_in.SYSTEM_ACTIONS),
        description=rng.choice(tasks[0].about) if len(tasks) == 1 else "",
    )


def _as_action(fact: FactSpec) -> ActionSpec:
    return ActionSpec(
        names=[f"ask_{name}" for name in fact.names],
        about=[f"user asks about the {noun}" for noun in fact.nouns],
        say=[*fact.say, *(f"what's the {noun}?" for noun in fact.nouns)],
        reply=f"The {fact.nouns[0]} is {fact.value}.",
    )


def _plain(value: str) -> str:
    return value.replace("_", " ")


def of_kind(kind: str, rng: random.Random) -> str:
    pattern = rng.choice(common().kinds[kind])
    pattern = re.sub(r"[#%^]", lambda mark: rng.choice(_WILDCARDS[mark[0]]), pattern)
    return re.sub(r"<(\w+)>", lambda inner: of_kind(inner[1], rng), pattern)
