"""Predictions in the layout that DSTC8's `evaluate.py` reads."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from anytod.corpora.corpus import Record, Split
from anytod.corpora.sgd.dialogues import SgdConverter
from anytod.corpora.sgd.services import Service
from anytod.dialogue import Reply

_NO_INTENT = "NONE"


def prediction_files(
    split: Split, converter: SgdConverter, replies: Mapping[str, Sequence[Reply]]
) -> dict[str, Any]:
    """Each dialogue goes into a file with the name of the one that it came from."""
    files = defaultdict(list)
    for record in split.records:
        if its_replies := replies.get(record["dialogue_id"]):
            turns = _turns(record, converter.services(record["services"]), its_replies)
            dialogue = {key: record[key] for key in ("dialogue_id", "services")}
            files[PurePosixPath(record["file"]).name].append(dialogue | {"turns": list(turns)})
    return dict(files)


def _turns(
    record: Record, services: Mapping[str, Service], replies: Sequence[Reply]
) -> Iterator[dict[str, Any]]:
    for number, turn in enumerate(record["turns"]):
        so_far, names = replies[: number // 2 + 1], (frame["service"] for frame in turn["frames"])
        frames = [
            {"service": name, "state": _state(services[name], so_far)}
            for name in names
            if turn["speaker"] == "USER"
        ]
        yield {"speaker": turn["speaker"], "utterance": turn["utterance"], "frames": frames}


def _state(service: Service, replies: Sequence[Reply]) -> dict[str, Any]:
    state, did, slots = replies[-1].state, replies[-1].user_actions, service.slots.items()
    return {
        "active_intent": _active_intent(service, replies),
        "requested_slots": [name for name, slot in slots if f"ask_{slot.name}" in did],
        "slot_values": {name: [state[slot.name]] for name, slot in slots if slot.name in state},
    }


def _active_intent(service: Service, replies: Sequence[Reply]) -> str:
    """The intent that the user last named or accepted, unless they have declined more since."""
    active, intents = _NO_INTENT, service.intents.items()
    answered: Sequence[str] = ()
    for reply in replies:
        did = set(reply.user_actions)
        named = [name for name, intent in intents if intent.name in did]
        suggested = [name for name, intent in intents if f"suggest_{intent.name}" in answered]
        is_done = "anything_else" in answered and did & {"negate", "thank", "goodbye"}
        if named or (suggested and "accept_suggestion" in did):
            active = (named or suggested)[0]
        elif is_done or (suggested and "decline_suggestion" in did):
            active = _NO_INTENT
        answered = reply.selected
    return active
