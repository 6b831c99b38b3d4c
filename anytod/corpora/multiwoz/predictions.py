"""Scores any system's predictions, in the standard scorer's file format."""

import logging
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NotRequired

from typing_extensions import TypedDict

from anytod.corpora.corpus import Record, Split, Text
from anytod.corpora.multiwoz.database import Database
from anytod.corpora.multiwoz.reader import dialogue_key
from anytod.corpora.multiwoz.scorer import PLACEHOLDER, SystemTurn, judge
from anytod.corpora.multiwoz.spelling import State, canonical_state, placeholder
from anytod.dialogue import DONTCARE, Verdict
from anytod.errors import InputError, first_few
from anytod.files import read_json

_log = logging.getLogger(__name__)


class _Turn(TypedDict):
    response: Text
    state: NotRequired[dict[str, dict[str, Any]]]
    active_domains: NotRequired[list[str | None] | str]


def judge_file(path: Path, split: Split) -> tuple[list[Verdict], bool]:
    """Returns a verdict for each of the split's dialogues in the file, and if it has states."""
    content = read_json(path, dict[str, list[_Turn]])
    predictions = {dialogue_key(name): turns for name, turns in content.items()}
    if len(predictions) < len(content):
        [(name, _)] = Counter(map(dialogue_key, content)).most_common(1)
        raise InputError(f"{path}: has the dialogue {name} twice, under two spellings")
    records = [record for record in split.records if record["id"] in predictions]
    ids = [record["id"] for record in records]
    if not records:
        raise InputError(f"{path}: has no dialogue of the {split.name} split; try --split")
    if missing := [record["id"] for record in split.records if record["id"] not in predictions]:
        _log.warning(
            "%s: lacks %d of the %s dialogues, and the rest are scored: %s",
            *(path, len(missing), split.name, first_few(missing)),
        )
    if extra := len(predictions) - len(ids):
        _log.warning(
            "%s: ignoring %d dialogues that are not in the %s split", path, extra, split.name
        )

    turns = [turn for name in ids for turn in predictions[name]]
    _warn_of_spellings(path, turns, split)
    has_states = any("state" in turn for turn in turns)
    has_domains = all("active_domains" in turn for turn in turns)
    if not has_states:
        _log.warning("%s: no turn has a state, so the gold states are used", path)
    elif lacking := [name for name in ids if any("state" not in t for t in predictions[name])]:
        _log.warning(
            "%s: a turn without a state keeps that of the turn before, in %s",
            *(path, first_few(lacking)),
        )

    database, verdicts = Database(split.shared["database"]), []
    for record in records:
        predicted, gold = predictions[record["id"]], record["turns"]
        if len(predicted) != len(gold):
            _log.warning(
                "%s: %s has %d turns, not %d; scoring the first %d",
                path,
                record["id"],
                len(predicted),
                len(gold),
                min(len(predicted), len(gold)),
            )
        states = _own_states(predicted) if has_states else map(_gold_state, gold)
        system = [
            SystemTurn(turn["response"], state, _domains(turn) if has_domains else None)
            for turn, state in zip(predicted[: len(gold)], states, strict=False)
        ]
        verdicts.append(judge(record, system, database))
    return verdicts, has_states


def _warn_of_spellings(path: Path, turns: list[_Turn], split: Split) -> None:
    """Warns of spellings that cost points. The standard scorer penalises them too, but silently."""
    names = {name for turn in turns for name in PLACEHOLDER.findall(turn["response"].lower())}
    domains = {domain for turn in turns for domain in _domains(turn)} - {"general"}
    states = (canonical_state(_as_text(turn.get("state", {}))) for turn in turns)
    values = {value for state in states for slots in state.values() for value in slots.values()}
    for problem, spellings in {
        "ignoring unknown placeholders": {name for name in names if not placeholder(name)},
        "these active_domains match no goal": domains
        - {service["service_name"] for service in split.shared["services"]},
        "these values will not match the database's lower-case ones": {
            repr(value) for value in values if value != value.strip().lower()
        },
    }.items():
        if spellings:
            _log.warning("%s: %s: %s", path, problem, first_few(sorted(spellings)))


def _domains(turn: _Turn) -> list[str]:
    given = turn.get("active_domains", [])
    return [given] if isinstance(given, str) else list(filter(None, given))


def _own_states(turns: list[_Turn]) -> Iterator[State]:
    state: State = {}
    for turn in turns:
        yield (state := _as_text(turn["state"]) if "state" in turn else state)


def _as_text(state: dict[str, dict[str, Any]]) -> State:
    """A null is an unset slot, and a list such as `booked` constrains no search."""
    return {
        domain: {slot: str(value) for slot, value in slots.items() if isinstance(value, str | int)}
        for domain, slots in state.items()
    }


def _gold_state(turn: Record) -> State:
    state: dict[str, dict[str, str]] = {}
    for name, values in turn["state"].items():
        domain, _, slot = name.partition("-")
        if DONTCARE not in values:
            state.setdefault(domain, {})[slot] = values[0]
    return state
