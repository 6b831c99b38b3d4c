"""Reads a folder in SGD's layout."""

import hashlib
import itertools
import json
import logging
import re
from dataclasses import replace
from pathlib import Path

from anytod.corpora.corpus import Record, Split
from anytod.corpora.sgd import templates
from anytod.corpora.sgd.layout import RawDialogue, RawService
from anytod.corpora.unread import warn_of_unread
from anytod.errors import InputError, unknown
from anytod.files import read_json

_log = logging.getLogger(__name__)

_OFFICIAL_FILES = {"train": 127, "dev": 20, "test": 34}


def read_release(folder: Path, split: str, variants: list[str] | None) -> Split:
    read = _read_split(folder, split, variants)
    official = _OFFICIAL_FILES[split]
    names = [f"dialogues_{number:03}.json" for number in range(1, official + 1)]
    if not (missing := [name for name in names if not (folder / split / name).exists()]):
        return read
    _log.warning(
        "%s lacks %d of the release's files, from %s", folder / split, len(missing), missing[0]
    )
    return replace(read, extent=f"partial({official - len(missing)}/{official} files)")


def read_own(folder: Path, split: str, variants: list[str] | None) -> Split:
    """A hash stands for the extent, since there is no release to hold the folder against."""
    read = _read_split(folder, split, variants)
    own = templates.read_folder(folder, read.shared["services"])
    schemas = (
        _read_services(path.parent)
        for path in folder.glob("*/schema.json")
        if path.parent.name in _OFFICIAL_FILES
    )
    templates.warn_of_strays(folder, itertools.chain(*schemas))
    content = json.dumps([read.records, read.shared["services"], own], sort_keys=True)
    digest = hashlib.sha256(content.encode()).hexdigest()[:8]
    return replace(read, shared=read.shared | {"templates": own}, extent=f"own#{digest}")


def _read_split(folder: Path, split: str, variants: list[str] | None) -> Split:
    if split not in _OFFICIAL_FILES:
        raise unknown("split", split, _OFFICIAL_FILES)
    home = folder / split
    services = _read_services(home)
    files = sorted(p for p in home.iterdir() if re.fullmatch(r"dialogues_\d+\.json", p.name))
    warn_of_unread(home, [*files, home / "schema.json"], "schema.json and dialogues_NNN.json")
    if not files:
        raise InputError(f"{home}: holds no dialogues_NNN.json file")

    records: dict[str, Record] = {}
    for path in files:
        for dialogue in read_json(path, list[RawDialogue]):
            if dialogue["dialogue_id"] in records:
                raise InputError(f"{path}: the id {dialogue['dialogue_id']} is used twice")
            records[dialogue["dialogue_id"]] = {**dialogue, "file": f"{split}/{path.name}"}
    if not records:
        raise InputError(f"{home}: its files hold no dialogues")

    seen = _read_services(folder / "train") if (folder / "train").is_dir() else []
    shared = {
        "services": services,
        "seen": [service["service_name"] for service in seen],
        "variants": _read_variants(folder / "sgd_x" / "data", split, variants, services),
    }
    return Split(split, list(records.values()), shared)


def _read_services(folder: Path) -> list[RawService]:
    path = folder / "schema.json"
    services = read_json(path, list[RawService])
    for service in services:
        slots = [slot["name"] for slot in service["slots"]]
        for intent in service["intents"]:
            for slot in (
                *intent["required_slots"],
                *intent["optional_slots"],
                *intent.get("offered_slots", ()),
            ):
                if slot not in slots:
                    place = f"{service['service_name']}, intent {intent['name']}"
                    raise InputError(f"{path}: {place}: {unknown('slot', slot, slots)}")
    return services


def _read_variants(
    folder: Path, split: str, wanted: list[str] | None, originals: list[RawService]
) -> dict[str, list[RawService]]:
    available = sorted(path.parent.name for path in folder.glob(f"*/{split}"))
    variants = {}
    for name in available if wanted is None else wanted:
        if name not in available:
            raise InputError(f"{folder}: {unknown('variant', name, available)}")
        variants[name] = _read_services(folder / name / split)
        if _sizes(variants[name]) != _sizes(originals):
            raise InputError(
                f"{folder / name / split / 'schema.json'}: its services, slots and intents "
                f"do not match those of {split}/schema.json by position"
            )
    return variants


def _sizes(services: list[RawService]) -> list[tuple[int, int]]:
    return [(len(service["slots"]), len(service["intents"])) for service in services]
