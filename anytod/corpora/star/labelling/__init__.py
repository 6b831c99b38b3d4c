"""Adds states and user actions to plain STAR, in STARv2's layout (section 3.2 of the paper)."""

import json
import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from anytod.corpora.corpus import Record, Split
from anytod.corpora.names import snake_case
from anytod.corpora.star import Star
from anytod.corpora.star.events import wizard_turns
from anytod.corpora.star.labelling.actions import find_actions
from anytod.corpora.star.labelling.states import Changes, find_changes
from anytod.corpora.star.schemas import slot_fields
from anytod.dialogue import Dialogue, Exchange
from anytod.errors import InputError
from anytod.files import new_folder, read_json

Guesser = Callable[[Sequence[Dialogue]], Sequence[Sequence[Exchange]]]
"""A function that gives a model's states and user actions for every exchange."""

_MARK = "model-labelled"
_NOTICE = f"""States, user actions and descriptions here are {_MARK}, by `anytod data label`.
Scores against them are not comparable with scores on STARv2. Everything else is STAR's
(Mosig, Mehri and Kober, 2020), and the graphs are SAM's (Mehri and Eskenazi, 2021).
"""


def label(source: Path, target: Path, tracker: Guesser | None, limit: int | None) -> dict[str, int]:
    """Writes the single-task dialogues, at most `limit` of each split, and returns counts."""
    if target.exists():
        raise InputError(f"{target} already exists; choose a new folder")
    star = Star()
    splits = [star.read(source, name).sample(limit) for name in star.splits_in(source)]
    tasks = splits[0].shared["tasks"]
    if any(entry["labelled"] for entry in tasks.values()):
        raise InputError(f"{source} already has states and user actions")
    counts: Counter[str] = Counter()
    with new_folder(target) as folder:
        shutil.copytree(source / "apis", folder / "apis")
        for licence in source.glob("LICENSE*"):
            shutil.copy(licence, folder)
        (folder / "README.md").write_text(_NOTICE)
        for name, entry in tasks.items():
            content = {"task": name, **entry["task"], "label_source": _MARK}
            _write(folder / "tasks" / name / f"{name}.json", content)
        for split in splits:
            tracked = tracker(star.dialogues(split)) if tracker else [()] * len(split.records)
            for record, guesses in zip(split.records, tracked, strict=True):
                path = Path("dialogues") / f"{record['id']}.json"
                dialogue = read_json(source / path, dict[str, Any])
                dialogue["LabelSource"] = _MARK
                for place, labels in _labels(record, split, guesses).items():
                    dialogue["Events"][place] |= labels
                    counts.update(events=1, events_with_actions=bool(labels["ActionLabel"]))
                counts.update(dialogues=1)
                _write(folder / path, dialogue)
    return dict(counts)


def _labels(record: Record, split: Split, guesses: Sequence[Exchange]) -> dict[int, dict[str, Any]]:
    """Returns the labels to add to each of the user's and the database's events, by index."""
    task, api = (split.shared["tasks"][record["task"]][part] for part in ("task", "api"))
    events, turns = record["events"], list(wizard_turns(record["events"]))
    slots = {snake_case(field["Name"]): field["Name"] for field in slot_fields(api)}
    guessed: Changes = {}
    votes: dict[int, Sequence[str]] = {}
    for turn, guess, earlier in zip(turns, guesses, [Exchange(""), *guesses], strict=False):
        for place in turn.incoming:
            guessed[place] = {slots[s]: v for s, v in guess.state.items() - earlier.state.items()}
            votes[place] = guess.user_actions

    changes = find_changes(events, turns, task, api, guessed)
    labels: dict[int, dict[str, Any]] = {}
    state: dict[str, str] = {}
    previous = None
    for turn in turns:
        for place in turn.incoming:
            changed, between = changes.get(place, {}), (previous, turn.action)
            state = state | changed
            actions = find_actions(events[place], task, between, changed, votes.get(place, ()))
            labels[place] = {"PredictedBeliefState": state, "ActionLabel": actions}
        previous = turn.action or previous
    return labels


def _write(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, indent=1) + "\n")
