"""MultiWOZ (Budzianowski et al., 2018), in versions 2.1 and 2.2."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Split
from anytod.corpora.download import Release
from anytod.corpora.multiwoz import reader
from anytod.corpora.multiwoz.dialogues import MultiWozConverter
from anytod.dialogue import Reply


class MultiWoz(FolderCorpus):
    name = "multiwoz"
    protocol = (("domains", "known"),)
    release = Release(
        "https://github.com/budzianowski/multiwoz",
        "fe0c8e65cfcd8462bd33c86e35f21addc84ca82b",
        archives=("data/MultiWOZ_2.1.zip",),
    )

    def splits_in(self, folder: Path) -> list[str]:
        return reader.splits_in(folder)

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        return reader.read_split(folder, split)

    def converter(self, split: Split, options: Options) -> Converter:
        return MultiWozConverter(split)

    def official_files(
        self, split: Split, options: Options, replies: Mapping[str, Sequence[Reply]]
    ) -> dict[str, Any]:
        converter, predictions = MultiWozConverter(split), {}
        for record in split.records:
            if record["id"] in replies:
                exchanges = [reply.as_exchange() for reply in replies[record["id"]]]
                turns = converter.system_turns(converter(record).schema, exchanges)
                predictions[record["id"]] = [
                    {"response": turn.response, "state": turn.state} for turn in turns
                ]
        return {"predictions.json": predictions}
