"""Holds our `paper` examples of SGD against the AnyTOD authors' test records.

DIR is `end2end/testdata` of github.com/google-research/task-oriented-dialogue.
"""

import argparse
import json
import re
import shutil
import string
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import tensorflow as tf

from anytod.agent import Context
from anytod.corpora import Options
from anytod.corpora.names import snake_case
from anytod.corpora.sgd import OwnSgd, schemas
from anytod.dialogue import Dialogue, Slot, recommend
from anytod.formats.paper import PaperFormat

_Record = dict[str, Any]

_USER_ACTS = {"INFORM": "inform_{}", "REQUEST": "ask_{}", "INFORM_INTENT": "{}"} | {
    act: name for act, (name, _) in schemas.SHARED_USER_ACTS.items()
}
_SYSTEM_ACTS = {
    "OFFER_INTENT": "suggest_{}",
    **{act: f"{verb}_{{}}" for act, (verb, _) in schemas.SYSTEM_SLOT_ACTS.items()},
    **{act: name for act, (name, _) in schemas.SHARED_SYSTEM_ACTS.items()},
}
_FORMAT = PaperFormat(len, sys.maxsize)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    folder = parser.parse_args().folder
    dialogues = _dialogues(folder)
    records = _records(folder / "sgd_anytod_data_cat_slots_expected.tfrecord")
    ours = sum(len(list(_FORMAT.gold(dialogue))) for dialogue in dialogues.values())
    print(f"examples: {len(records)} of theirs, and {ours} of ours")
    same: Counter[str] = Counter()
    for tracking, selection in zip(records[::2], records[1::2], strict=True):
        same.update(_agreement(dialogues[tracking["dialog_id"]], tracking, selection))
    for part, count in same.items():
        print(f"{part}: the same in {count:d} of {len(records) // 2} turns")


def _dialogues(folder: Path) -> dict[str, Dialogue]:
    corpus = OwnSgd("authors")
    with tempfile.TemporaryDirectory() as scratch:
        (train := Path(scratch, "train")).mkdir()
        shutil.copy(folder / "sgd_train_anytod.json", train / "dialogues_001.json")
        shutil.copy(folder / "sgd_train_schema.json", train / "schema.json")
        split = corpus.read(Path(scratch), "train")
    return {one.id: one for one in corpus.dialogues(split, Options(as_authors=True))}


def _records(path: Path) -> list[_Record]:
    def value(feature: Any) -> Any:
        texts = feature.bytes_list.value
        return texts[0].decode() if texts else feature.int64_list.value[0]

    examples = map(tf.train.Example.FromString, tf.data.TFRecordDataset(path).as_numpy_iterator())
    return [{name: value(one) for name, one in row.features.feature.items()} for row in examples]


def _agreement(dialogue: Dialogue, tracking: _Record, selection: _Record) -> dict[str, bool]:
    """Reads our own targets back, and compares them with theirs by name."""
    orders, schema = json.loads(tracking["metadata"]), dialogue.schema
    context = Context.of_turn(dialogue, tracking["turn"] // 2)
    target = _FORMAT.write_tracking(context)
    state, user_actions = _FORMAT.read_tracking(context, target)
    history = [set(side) for pair in _FORMAT.read_history(context, target) for side in pair]
    selected, _ = _FORMAT.read_selection(context, _FORMAT.write_selection(context))

    def actions(indices: str) -> set[str]:
        sides = {"u": (_USER_ACTS, "useract_ord"), "s": (_SYSTEM_ACTS, "sysact_ord")}
        names = set()
        for side, number in re.findall(r"\b([us])(\d+)", indices):
            wordings, order = sides[side]
            act, argument = orders[order][int(number)]
            names.add(wordings[act].format(snake_case(argument or "")))
        return names

    values, _, their_history = tracking["value"].partition(" [ user actions ] ")
    slots = [schema.slot[name] for name in orders["slot_ord"]]
    their_state = {
        slots[int(number)].name: _in_words(slots[int(number)], value)
        for number, value in re.findall(r"p(\d+)=([^;]*)", values)
    }
    recommended = recommend(dialogue.program, schema, context.exchanges)
    return {
        "slots": set(slots) == set(schema.slots),
        "state": their_state == {slot: value.lower() for slot, value in state.items()},
        "history": list(map(actions, their_history.split(";"))) == [*history, set(user_actions)],
        "selected": actions(selection["value"].partition("[ response ]")[0]) == set(selected),
        "recommended": actions(selection["input"].rpartition("]")[2]) == set(recommended),
    }


def _in_words(slot: Slot, value: str) -> str:
    is_letter = bool(slot.values) and value in string.ascii_lowercase
    return slot.values[string.ascii_lowercase.index(value)].lower() if is_letter else value


if __name__ == "__main__":
    main()
