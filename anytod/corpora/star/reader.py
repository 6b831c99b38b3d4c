"""Reads the official folder of STAR or STARv2."""

import re
from pathlib import Path
from typing import Any

from anytod.corpora.corpus import Record, Split
from anytod.corpora.star.descriptions import described_task
from anytod.corpora.star.layout import RawApi, RawDialogue, RawTask
from anytod.corpora.star.packaged import not_happy_ids, user_graphs
from anytod.corpora.unread import warn_of_unread
from anytod.errors import InputError, find, unknown
from anytod.files import read_json

# By id, the last fifth of the single-task dialogues is test, and the last tenth of the rest is dev.
_IDS = {"train": range(3567), "dev": range(3567, 3941), "test": range(3941, 10**9)}
_OFFICIAL_DIALOGUES = {"train": 3362, "dev": 374, "test": 935}


def dialogue_files(folder: Path, split: str) -> list[Path]:
    ids = find("split", split, _IDS)
    files = (folder / "dialogues").glob("*.json")
    chosen = [path for path in files if path.stem.isdecimal() and int(path.stem) in ids]
    return sorted(chosen, key=lambda path: int(path.stem))


def splits_in(folder: Path) -> list[str]:
    return [split for split in _IDS if dialogue_files(folder, split)] or ["train"]


def read_split(folder: Path, split: str) -> Split:
    tasks = _read_tasks(folder)
    numbered = [path for path in (folder / "dialogues").glob("*.json") if path.stem.isdecimal()]
    warn_of_unread(folder / "dialogues", numbered, "files named by their id, such as 12.json,")
    records = [_record(path, tasks) for path in dialogue_files(folder, split)]
    single_task = [record for record in records if record]
    if not single_task:
        raise InputError(
            f"{folder / 'dialogues'}: holds no single-task dialogue of the {split} split"
        )

    official = _OFFICIAL_DIALOGUES[split]
    notes = ["whole" if len(single_task) == official else f"partial({len(single_task)}/{official})"]
    if not any(entry["labelled"] for entry in tasks.values()):
        notes.append("system actions only")
    if any("label_source" in entry["task"] for entry in tasks.values()):
        notes.append("model-labelled(state and user scores are not comparable with the paper's)")
    return Split(split, single_task, {"tasks": tasks}, ",".join(notes))


def _record(path: Path, tasks: dict[str, Any]) -> Record | None:
    dialogue = read_json(path, RawDialogue)
    scenario = dialogue["Scenario"]
    if scenario["MultiTask"]:
        return None
    if (task := scenario["WizardCapabilities"][0]["Task"]) not in tasks:
        raise InputError(f"{path}: {unknown('task', task, tasks)}")
    happy = scenario["Happy"] and int(path.stem) not in not_happy_ids()
    record = {"id": path.stem, "task": task, "happy": happy, "events": dialogue["Events"]}
    facts = _facts(scenario.get("WizardTask", ""))
    return record | {"null_domain": scenario.get("Domains") == [None], "facts": facts}


def _facts(instructions: str) -> list[str]:
    """What the wizard was told of the situation, such as the day or where the user is."""
    points = re.findall(
        r"(?m)^\s*\*\s*(?:At the beginning of the conversation,?)?(.*)", instructions
    )
    return [
        point.strip() for point in points if not point.startswith("You are the customer service")
    ]


def _read_tasks(folder: Path) -> dict[str, Any]:
    if not (folder / "tasks").is_dir():
        raise InputError(f"{folder / 'tasks'}: no such folder")
    tasks = {}
    for name in user_graphs():
        home = folder / "tasks" / name
        if not home.is_dir():
            continue
        task_file, task = read_json(home / f"{name}.json", RawTask), described_task(name)
        replies = task["replies"]
        if (home / "responses.json").exists():
            replies = read_json(home / "responses.json", dict[str, str]) | replies
        if labelled := "useract_descs" in task_file:
            # STARv2 has no descriptions of slots, and its own runs use their readable names.
            task = task | {"slot_descs": {}} | task_file
        tasks[name] = {
            "task": task | {"replies": replies | task["replies"]},
            "api": read_json(folder / "apis" / "apis" / f"{name}.json", RawApi),
            "labelled": labelled,
        }
        if not labelled and "graph" in task_file:
            tasks[name]["system_graph"] = task_file
    return tasks
