"""NLU++ (Casanueva et al., 2022): people's turns about banking and hotels. It is only scored."""

from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Record, Split, Text
from anytod.corpora.download import Release
from anytod.corpora.single_turns import single_turn
from anytod.dialogue import Action, Dialogue, Exchange, Schema, Slot, inform
from anytod.errors import find
from anytod.files import read_json

_DOMAINS = ("banking", "hotels")
_FOLDS = {"dev": range(2), "test": range(2, 10)}


class _Described(TypedDict):
    description: Text
    domain: list[Text]


class _Ontology(TypedDict):
    intents: dict[str, _Described]
    slots: dict[str, _Described]


class _Span(TypedDict):
    text: Text


class _Turn(TypedDict):
    text: Text
    intents: NotRequired[list[Text]]
    slots: NotRequired[dict[str, _Span]]


class NluPlusPlus(FolderCorpus):
    name = "nlupp"
    splits = tuple(_FOLDS)
    release = Release(
        "https://github.com/PolyAI-LDN/task-specific-datasets",
        "57ec275d8078af65b7731c2a98be812d844a6d6b",
    )

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        """`folder` is the repository, or the `nlupp` folder inside it."""
        data = (folder / "nlupp" if (folder / "nlupp").is_dir() else folder) / "data"
        ontology = read_json(data / "ontology.json", _Ontology)
        records = [
            {"id": f"{domain}_{fold}_{number}", "domain": domain, **turn}
            for domain in _DOMAINS
            for fold in find("split", split, _FOLDS)
            for number, turn in enumerate(
                read_json(data / domain / f"fold{fold}.json", list[_Turn])
            )
        ]
        folds = _FOLDS[split]
        return Split(split, records, dict(ontology), f"folds {folds[0]}-{folds[-1]} of 20")

    def converter(self, split: Split, options: Options) -> Converter:
        schemas = {domain: _schema(domain, **split.shared) for domain in _DOMAINS}

        def convert(record: Record) -> Dialogue:
            state = {slot: span["text"] for slot, span in record.get("slots", {}).items()}
            turn = Exchange(
                record["text"], state, (*map(inform, state), *record.get("intents", ()))
            )
            domain = record["domain"]
            return single_turn(record["id"], schemas[domain], turn, domain=domain, seen=False)

        return convert


def _schema(domain: str, intents: dict[str, _Described], slots: dict[str, _Described]) -> Schema:
    def in_domain(entries: dict[str, _Described]) -> list[tuple[str, str]]:
        return [
            (name, entry["description"])
            for name, entry in entries.items()
            if {domain, "general"} & set(entry["domain"])
        ]

    return Schema(
        domain,
        tuple(Slot(*entry) for entry in in_domain(slots)),
        tuple(Action(*entry) for entry in in_domain(intents)),
        (),
        description=f"Customer service for {domain}",
        verbatim=True,
    )
