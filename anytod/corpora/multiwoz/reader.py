"""Reads MultiWOZ 2.2, or 2.1 where the folder has no 2.2 dialogues, into one kind of record."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from anytod.corpora.corpus import Record, Split
from anytod.corpora.multiwoz import layout
from anytod.corpora.multiwoz.database import VENUE_DOMAINS
from anytod.corpora.unread import warn_of_unread
from anytod.errors import InputError, find
from anytod.files import read_json

_OFFICIAL_DIALOGUES = {
    "train": range(8436, 8439),
    "dev": range(1000, 1001),
    "test": range(1000, 1001),
}
_LISTS = {"dev": "valListFile", "test": "testListFile"}
_UNSET = ("", "not mentioned", "none")
# Version 2.1's acts abbreviate their slots.
_ACT_SLOTS = {
    "addr": "address",
    "arrive": "arriveby",
    "car": "type",
    "depart": "departure",
    "dest": "destination",
    "fee": "entrancefee",
    "id": "trainid",
    "leave": "leaveat",
    "open": "openhours",
    "post": "postcode",
    "ticket": "price",
}


def dialogue_key(name: str) -> str:
    return name.strip().lower().removesuffix(".json")


def splits_in(folder: Path) -> list[str]:
    home = _home(folder)
    if _has_22(home):
        return [split for split in _OFFICIAL_DIALOGUES if _files_22(home, split)]
    listed = _listed(home, "dev") | _listed(home, "test")
    everything = read_json(_file_21(home, "data.json"), dict[str, Any])
    has_train = bool(set(map(dialogue_key, everything)) - listed)
    return ["train", *_LISTS] if has_train else list(_LISTS)


def read_split(folder: Path, split: str) -> Split:
    official, home = find("split", split, _OFFICIAL_DIALOGUES), _home(folder)
    shared = {
        "services": read_json(home / "MultiWOZ_2.2" / "schema.json", list[layout.SchemaService]),
        "database": {
            domain: read_json(folder / "db" / f"{domain}_db.json", list[dict[str, Any]])
            for domain in VENUE_DOMAINS
        },
    }
    # Only 2.1 has the goals, which Inform and Success need.
    dialogues_21 = read_json(_file_21(home, "data.json"), dict[str, layout.Dialogue21])
    dialogues_21 = {dialogue_key(name): dialogue for name, dialogue in dialogues_21.items()}
    version, read = ("2.2", _records_22) if _has_22(home) else ("2.1", _records_21)
    if not (records := list(read(home, split, dialogues_21))):
        raise InputError(f"{home}: holds no {split} dialogues of MultiWOZ {version}")
    extent = "whole" if len(records) in official else f"partial({len(records)}/{official[-1]})"
    return Split(split, records, shared, f"{extent},version {version}")


def _home(folder: Path) -> Path:
    """Returns the folder that holds the versions. In the official repository, that is `data`."""
    return folder / "data" if (folder / "data").is_dir() else folder


def _file_21(home: Path, name: str) -> Path:
    path, archive = home / "MultiWOZ_2.1" / name, home / "MultiWOZ_2.1.zip"
    if not path.exists() and archive.exists():
        raise InputError(f"{path}: no such file; unpack {archive} where it lies")
    return path


def _files_22(home: Path, split: str) -> list[Path]:
    return sorted((home / "MultiWOZ_2.2" / split).glob("dialogues_*.json"))


def _has_22(home: Path) -> bool:
    return any(_files_22(home, split) for split in _OFFICIAL_DIALOGUES)


def _listed(home: Path, split: str) -> set[str]:
    path = _file_21(home, f"{_LISTS[split]}.txt")
    return set(map(dialogue_key, path.read_text("utf-8-sig", errors="replace").split()))


def _records_21(
    home: Path, split: str, dialogues: dict[str, layout.Dialogue21]
) -> Iterator[Record]:
    if split == "train":
        names = dialogues.keys() - _listed(home, "dev") - _listed(home, "test")
    else:
        names = dialogues.keys() & _listed(home, split)
    for name in sorted(names):
        log = dialogues[name]["log"]
        turns = [
            _turn(user["text"], user, _state_21(system), system["text"], system, by_words=True)
            for user, system in zip(log[::2], log[1::2], strict=False)
        ]
        yield _record(name, dialogues[name], turns, len(log))


def _records_22(
    home: Path, split: str, dialogues_21: dict[str, layout.Dialogue21]
) -> Iterator[Record]:
    all_acts = read_json(
        home / "MultiWOZ_2.2" / "dialog_acts.json", dict[str, dict[str, layout.Acts]]
    )
    files = _files_22(home, split)
    warn_of_unread(home / "MultiWOZ_2.2" / split, files, "dialogues_NNN.json")
    for path in files:
        for dialogue in read_json(path, list[layout.Dialogue22]):
            name, acts = (
                dialogue_key(dialogue["dialogue_id"]),
                all_acts.get(dialogue["dialogue_id"], {}),
            )
            if name not in dialogues_21:
                raise InputError(f"{path}: MultiWOZ_2.1/data.json has no goal for {name}")
            turns = [
                _turn(
                    user["utterance"],
                    acts.get(user["turn_id"], {}),
                    {
                        slot: values
                        for frame in user["frames"]
                        if "state" in frame
                        for slot, values in frame["state"]["slot_values"].items()
                        if values
                    },
                    system["utterance"],
                    acts.get(system["turn_id"], {}),
                    by_words=False,
                )
                for user, system in zip(
                    dialogue["turns"][::2], dialogue["turns"][1::2], strict=False
                )
            ]
            yield _record(name, dialogues_21[name], turns, len(dialogue["turns"]))


def _record(
    name: str, dialogue_21: layout.Dialogue21, turns: list[Record], utterances: int
) -> Record:
    goal = {
        domain: {"info": part.get("info", {}), "reqt": part.get("reqt", []), "book": "book" in part}
        for domain, part in cast(dict[str, layout.DomainGoal], dialogue_21["goal"]).items()
        if part
    }
    return {"id": name, "goal": goal, "turns": turns, "unanswered": utterances % 2}


def _turn(
    utterance: str,
    user: layout.Acts,
    state: dict[str, list[str]],
    reply: str,
    system: layout.Acts,
    by_words: bool,
) -> Record:
    return {
        "utterance": utterance,
        "user_acts": _acts(user),
        "state": state,
        "reply": reply,
        "system_acts": _acts(system),
        "delexicalised": _delexicalised(reply, system, by_words),
    }


def _state_21(turn: layout.Turn21) -> dict[str, list[str]]:
    return {
        f"{domain}-{prefix}{slot.lower()}": re.split("[|<>]", value)
        for domain, parts in turn["metadata"].items()
        for prefix, slots in (("", parts.get("semi", {})), ("book", parts.get("book", {})))
        for slot, value in slots.items()
        if isinstance(value, str) and value not in _UNSET
    }


def _acts(turn: layout.Acts) -> list[list[str]]:
    """Lists the turn's acts, each as a domain, an act's name and a slot."""
    acts = turn.get("dialog_act", {})
    return [
        [*name.lower().partition("-")[::2], _act_slot(slot)]
        for name, slots in ({} if isinstance(acts, str) else acts).items()
        for slot, _ in slots or [("none", "")]
    ]


def _act_slot(slot: str) -> str:
    return _ACT_SLOTS.get(slot.lower(), slot.lower())


def _delexicalised(text: str, turn: layout.Acts, by_words: bool) -> str:
    units, pieces, reached = text.split() if by_words else list(text), [], 0
    for _, slot, value, start, end in sorted(turn.get("span_info", []), key=lambda span: span[3]):
        if start >= reached and value != "dontcare":
            pieces += [*units[reached:start], f"[{_act_slot(slot)}]"]
            reached = end + 1 if by_words else end
    return (" " if by_words else "").join(pieces + units[reached:])
