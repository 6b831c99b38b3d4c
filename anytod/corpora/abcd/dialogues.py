"""ABCD's records as dialogues. Only an exchange that ends in an action is scored."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from anytod.corpora.abcd.schemas import Policy, action_name, build_schema, value_slots
from anytod.corpora.corpus import Options, Record, Split
from anytod.dialogue import AnswerKey, Dialogue, Exchange

_Turn = Mapping[str, Any]

_FAQ_NUMBER = re.compile(r"(_how|_other)?_\d+$")
_OPENING_WORDS = 4


class AbcdConverter:
    def __init__(self, split: Split, options: Options) -> None:
        self._flows, self._corruption = split.shared["flows"], options.corruption
        buttons = split.shared["buttons"]
        self._schemas = {
            flow: build_schema(flow, subflows, buttons) for flow, subflows in self._flows.items()
        }
        self._slots = {
            button: [slot.name for slot in value_slots(button, kinds)]
            for button, kinds in buttons.items()
        }

    def __call__(self, record: Record) -> Dialogue:
        flow, pairs = record["flow"], list(_exchanges(record["turns"]))
        problems: list[str] = []
        keys = [self._key(action, flow, problems) for _, action in pairs]
        exchanges = list(_with_states([exchange for exchange, _ in pairs], keys))

        subflow = _FAQ_NUMBER.sub("", record["subflow"])
        if subflow not in self._flows[flow]:
            problems.append("subflow outside the ontology")
        elif exchanges:
            # The subflow labels the whole dialogue. It goes to the first turn past the greetings.
            wordy = (
                n
                for n, exchange in enumerate(exchanges)
                if len(exchange.utterance.split()) >= _OPENING_WORDS
            )
            opening = next(wordy, 0)
            exchanges[opening] = replace(exchanges[opening], user_actions=(subflow,))

        rng = random.Random(record["id"])
        others = [name for name in self._flows if name != flow]
        followed = rng.choice(others) if rng.random() < self._corruption and others else flow
        program = Policy(self._flows[followed], list(self._flows[flow]))
        return Dialogue(
            record["id"],
            self._schemas[flow],
            program,
            tuple(exchanges),
            tuple(keys),
            problems=tuple(problems),
            has_fair_templates=False,
        )

    def _key(self, action: _Turn | None, flow: str, problems: list[str]) -> AnswerKey:
        """An action is scored on its own values alone."""
        if not action:
            return AnswerKey({}, frozenset(), domain=flow, scored=False)
        slots = self._slots.get(action["action"], [])
        given = dict(zip(slots, map(str.strip, action["values"]), strict=False))
        if len(action["values"]) > len(slots):
            problems.append("more values than the action takes")
        hidden = {slot for slot, value in given.items() if re.fullmatch(r"<\w+>", value)}
        if hidden:
            problems.append("action with a placeholder for a value")
        values = {slot: (value,) for slot, value in given.items() if value and slot not in hidden}
        return AnswerKey(values, frozenset(slots) - hidden, domain=flow, are_action_values=True)


def _exchanges(turns: Sequence[_Turn]) -> Iterator[tuple[Exchange, _Turn | None]]:
    """Yields each exchange with the action turn that ends it, or with None."""
    said: list[str] = []
    replied: list[str] = []
    for turn in turns:
        if replied and turn["speaker"] != "agent":
            yield Exchange(" ".join(said), reply=" ".join(replied)), None
            said, replied = [], []
        if turn["speaker"] == "action":
            actions = (action_name(turn["action"] or "unlabelled"),)
            yield Exchange(" ".join(said), system_actions=actions, reply=turn["text"]), turn
            said = []
        elif turn["speaker"] == "customer":
            said.append(turn["text"])
        else:
            replied.append(turn["text"])
    if said or replied:
        yield Exchange(" ".join(said), reply=" ".join(replied)), None


def _with_states(exchanges: Sequence[Exchange], keys: Sequence[AnswerKey]) -> Iterator[Exchange]:
    """A value enters the state when the customer says it, or else when an action uses it."""
    changes: list[dict[str, str | None]] = [{} for _ in exchanges]
    free_from: dict[str, int] = {}
    for number, key in enumerate(keys):
        for slot in sorted(key.slots):
            value = key.values[slot][0] if slot in key.values else None
            window = range(free_from.get(slot, 0), number)
            said = (n for n in window if value and value.lower() in exchanges[n].utterance.lower())
            changes[next(said, number)][slot] = value
            free_from[slot] = number + 1
    state: dict[str, str] = {}
    for exchange, change in zip(exchanges, changes, strict=True):
        state = {slot: value for slot, value in {**state, **change}.items() if value}
        yield replace(exchange, state=state)
