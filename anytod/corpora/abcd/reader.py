"""Reads ABCD's official `data` folder."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from anytod.corpora.corpus import MAX_TURNS, Record, Split, Text
from anytod.corpora.unread import warn_of_unread
from anytod.errors import InputError, find
from anytod.files import read_json

_OFFICIAL_DIALOGUES = {"train": 8034, "dev": 1004, "test": 1004}


class _Turn(TypedDict):
    targets: tuple[Any, Any, str | None, list[str], Any]
    """The third item is the action, and the fourth is the action's values."""


class _Scenario(TypedDict, total=False):
    flow: str
    subflow: str
    personal: Any


class _Dialogue(TypedDict):
    convo_id: int
    scenario: _Scenario
    original: Annotated[
        list[tuple[Literal["agent", "customer", "action"], Text]], Field(max_length=MAX_TURNS)
    ]
    delexed: list[_Turn]


class _Intents(TypedDict):
    subflows: dict[str, list[str]]


class _Ontology(TypedDict):
    intents: _Intents
    actions: dict[str, dict[str, list[str]]]


class _Guideline(TypedDict):
    subflows: dict[str, Any]


def read_split(folder: Path, split: str) -> Split:
    official = find("split", split, _OFFICIAL_DIALOGUES)
    home = folder / "data" if (folder / "data").is_dir() else folder
    path = home / "abcd_v1.1.json"
    path = path if path.exists() else path.with_suffix(".json.gz")
    shared = _read_shared(home)
    others = ("ontology", "kb", "guidelines", "utterances", "abcd_sample")
    read = [path, path.with_suffix(".json.gz"), *(home / f"{name}.json" for name in others)]
    warn_of_unread(home, read, f"the dialogues of {path.name}")
    dialogues = read_json(path, dict[str, list[_Dialogue]]).get(split)
    if not dialogues:
        raise InputError(f"{path}: holds no {split} dialogues")
    records = [_record(path, dialogue, shared) for dialogue in dialogues]
    notes = ["whole" if len(records) == official else f"partial({len(records)}/{official})"]
    if "personal" not in dialogues[0]["scenario"]:
        notes = [*(note for note in notes if note != "whole"), "rebuilt"]
    return Split(split, records, shared, ",".join(notes))


def _record(path: Path, dialogue: _Dialogue, shared: dict[str, Any]) -> Record:
    place, scenario = f"{path}: dialogue {dialogue['convo_id']}", dialogue["scenario"]
    if len(dialogue["original"]) != len(dialogue["delexed"]):
        raise InputError(f"{place}: `original` and `delexed` differ in length")
    if scenario.get("flow") not in shared["flows"]:
        raise InputError(f"{place}: the ontology has no flow {scenario.get('flow')!r}")
    return {
        "id": str(dialogue["convo_id"]),
        "flow": scenario["flow"],
        "subflow": scenario.get("subflow", ""),
        "turns": [
            {
                "speaker": speaker,
                "text": text,
                "action": turn["targets"][2],
                "values": turn["targets"][3],
            }
            for (speaker, text), turn in zip(dialogue["original"], dialogue["delexed"], strict=True)
        ],
    }


def _read_shared(home: Path) -> dict[str, Any]:
    ontology = read_json(home / "ontology.json", _Ontology)
    steps = read_json(home / "kb.json", dict[str, list[str]])
    titles = {
        name.lower().replace(" ", "_").replace("-", "_"): list(flow["subflows"])
        for name, flow in read_json(home / "guidelines.json", dict[str, _Guideline]).items()
    }
    flows = {}
    for flow, subflows in ontology["intents"]["subflows"].items():
        # The guidelines have titles where the ontology has names, in the same order.
        if len(titles.get(flow, ())) != len(subflows):
            raise InputError(f"{home / 'guidelines.json'}: does not list the subflows of {flow}")
        flows[flow] = {
            name: {"title": title, "steps": steps.get(name, [])}
            for name, title in zip(subflows, titles[flow], strict=True)
        }
    buttons = {
        name: kinds for group in ontology["actions"].values() for name, kinds in group.items()
    }
    return {"flows": flows, "buttons": buttons}
