"""Inform, Success, BLEU and joint accuracy, by the method of Nekvinda and Dušek (2021)."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from anytod.corpora.corpus import Record
from anytod.corpora.multiwoz.database import VENUE_DOMAINS, Database
from anytod.corpora.multiwoz.spelling import (
    DATA,
    State,
    best_window,
    canonical_state,
    placeholder,
    slot_key,
)
from anytod.dialogue import Verdict
from anytod.files import read_json

PLACEHOLDER = re.compile(r"\[([\w\s]+)\](?:-?e?s)?")

_REQUESTABLE = ("PHONE", "ADDRESS", "POST", "TRAINID", "REFERENCE")
_SAME_VALUE_PERCENT = 95


@dataclass(frozen=True)
class SystemTurn:
    """What a system said and tracked in one turn, as the scorer needs it."""

    response: str
    """The reply, with placeholders such as `[hotel_name]` for values."""
    state: State
    domains: Sequence[str] | None = None
    """The domains that the response is about. If any turn lacks them, the states decide."""


def judge(record: Record, turns: Sequence[SystemTurn], database: Database) -> Verdict:
    responses = [_standard_text(turn.response) for turn in turns]
    states = [canonical_state(turn.state) for turn in turns]
    given = [turn.domains for turn in turns if turn.domains is not None]
    topics = given if len(given) == len(turns) else list(_estimated_domains(states))
    bookings = _booked_domains().get(record["id"], [[]] * len(turns))

    informed, succeeded = True, True
    for domain, goal in record["goal"].items():
        offered: set[str] = set()
        told = set()
        for response, state, topic, booked in zip(
            responses, states, topics, bookings, strict=False
        ):
            if domain not in topic:
                continue
            if domain in VENUE_DOMAINS and ("TRAINID" if domain == "train" else "NAME") in response:
                matching = database.ids(domain, state[domain]) if domain in state else set()
                # An earlier offer stands while it still fits the state.
                offered = offered if offered and offered <= matching else matching
            # A reference counts only where the corpus shows that a booking went through.
            told |= {
                s for s in _REQUESTABLE if s in response and (s != "REFERENCE" or domain in booked)
            }
        wanted = _wanted(goal)
        informed &= _offer_fits(domain, goal["info"], offered, wanted, database)
        succeeded &= wanted <= told

    references = [_standard_text(turn["delexicalised"]) for turn in record["turns"]]
    passed = {"inform": informed, "success": informed and succeeded}
    return Verdict(passed, list(zip(responses, references, strict=False)))


def states_match(predicted: State, gold: State) -> bool:
    """Whether the same slots are set, and each value all but holds the other, or is held in it."""
    ours, theirs = (
        {(domain, slot): value for domain in state for slot, value in state[domain].items()}
        for state in (canonical_state(predicted), canonical_state(gold))
    )
    return ours.keys() == theirs.keys() and all(
        best_window(ours[slot], theirs[slot]) > _SAME_VALUE_PERCENT for slot in ours
    )


def _wanted(goal: dict[str, Any]) -> set[str]:
    asked = [placeholder(slot_key(slot)) for slot in goal["reqt"]]
    if goal["book"]:
        asked.append("REFERENCE")
    return {slot for slot in _REQUESTABLE if slot in asked}


def _offer_fits(
    domain: str, info: dict[str, str], offered: set[str], wanted: set[str], database: Database
) -> bool:
    if domain not in VENUE_DOMAINS or "name" in info:
        return True
    if not offered:
        return domain == "train" and "TRAINID" not in wanted
    return offered <= database.ids(domain, info)


def _estimated_domains(states: Sequence[State]) -> Iterator[list[str]]:
    """Yields each turn's domain: the one whose state changed last.

    If two changed at once, the other one is taken on the next turn, unless more changes.
    """
    current = None
    before: State = {}
    pending: list[str] = []
    for state in states:
        changed = [d for d, slots in state.items() if slots.items() - before.get(d, {}).items()]
        if changed and current not in changed:
            current = max(changed, key=lambda domain: len(state[domain]))
        elif not changed and len(pending) > 1:
            current = next((d for d in pending if d in state and d != current), current)
        before, pending = state, changed
        yield [current] if current else []


def _standard_text(response: str) -> str:
    """Normalises a response to lower case with upper-case placeholders and ordinary spacing."""
    text = PLACEHOLDER.sub(lambda match: placeholder(match[1]) or "", response.lower())
    tokenizer, detokenizer = _moses()
    return str(detokenizer.detokenize(tokenizer.tokenize(re.sub("-s|-ly", "", text))))


@cache
def _moses() -> tuple[Any, Any]:
    import sacremoses  # Slow to import, and only scoring needs it.

    return sacremoses.MosesTokenizer("en"), sacremoses.MosesDetokenizer("en")


@cache
def _booked_domains() -> dict[str, list[list[str]]]:
    return read_json(DATA / "booked_domains.json.gz", dict[str, list[list[str]]])
