"""The SNIPS benchmark (Coucke et al., 2018): people's requests, with the spans of their values.

Only three of its seven intents are read. The others overlap our zero-shot domains.
"""

from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Record, Split, Text
from anytod.corpora.download import Release
from anytod.corpora.single_turns import single_turn
from anytod.dialogue import Action, Dialogue, Exchange, Schema, Slot, built_in, inform
from anytod.errors import find
from anytod.files import read_json

_FILES = {"train": "train_{}_full.json", "dev": "validate_{}.json"}

# Spans such as "my", "this" and "stars" are labelled too, but no bot would keep them.
_INTENTS = {
    "AddToPlaylist": (
        Action("add_to_playlist", "user wants to add something to a playlist"),
        {
            "playlist": Slot("playlist", "name of the playlist", ask="Which playlist?"),
            "artist": Slot("artist", "performer whose work is added", ask="By which artist?"),
            "entity_name": Slot("title", "title of the work to add", ask="What is it called?"),
        },
    ),
    "RateBook": (
        Action("rate_book", "user wants to rate a book"),
        {
            "object_name": Slot("book", "title of the rated book", ask="Which book?"),
            "rating_value": Slot("rating", "score that the user gives", ask="What is your rating?"),
            "best_rating": Slot("scale", "highest possible score", ask="Out of how many?"),
        },
    ),
    "SearchCreativeWork": (
        Action("find_work", "user wants to find a creative work"),
        {
            "object_name": Slot("work", "title of the work to find", ask="What is its title?"),
            "object_type": Slot("kind", "kind of work to find", ask="What kind of work is it?"),
        },
    ),
}


class _Span(TypedDict):
    text: Text
    entity: NotRequired[Text]


class _Request(TypedDict):
    data: list[_Span]


class Snips(FolderCorpus):
    name = "snips"
    splits = tuple(_FILES)
    release = Release(
        "https://github.com/sonos/nlu-benchmark", "b86ac7f1577868c42158d0dec77db50956046696"
    )

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        records = []
        for intent in _INTENTS:
            name = find("split", split, _FILES).format(intent)
            path = folder / "2017-06-custom-intent-engines" / intent / name
            requests = read_json(path, dict[str, list[_Request]]).get(intent, [])
            records += [
                {"id": f"{intent}_{number}", "intent": intent, "spans": request["data"]}
                for number, request in enumerate(requests)
            ]
        return Split(split, records, shared={}, extent="3 of 7 intents")

    def converter(self, split: Split, options: Options) -> Converter:
        return _dialogue


def _dialogue(record: Record) -> Dialogue:
    action, slots = _INTENTS[record["intent"]]
    schema = Schema(
        record["intent"],
        tuple(slots.values()),
        (*built_in.USER_ACTIONS, *(request for request, _ in _INTENTS.values())),
        (),
        description="Look after a collection of books and records",
        verbatim=True,
    )
    state = {
        slots[span["entity"]].name: span["text"].strip()
        for span in record["spans"]
        if span.get("entity") in slots
    }
    text = "".join(span["text"] for span in record["spans"]).strip()
    turn = Exchange(text, state, (*map(inform, state), action.name))
    return single_turn(record["id"], schema, turn, domain=record["intent"])
