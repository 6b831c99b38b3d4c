"""STAR (Mosig et al., 2020), and STARv2, which adds states and user actions to it."""

from pathlib import Path

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Split
from anytod.corpora.download import Release
from anytod.corpora.star import reader
from anytod.corpora.star.dialogues import converter
from anytod.corpora.star.subsets import SUBSETS


class Star(FolderCorpus):
    name = "star"
    options = ("tmpl", "prog")
    subsets = SUBSETS
    protocol = (("task", "known"),)
    release = Release(
        "https://github.com/google-research/task-oriented-dialogue",
        "34339b9f320086fe3b8eeca057cb03c97eaddcd0",
        archives=("starv2/STARv2.zip",),
        marker="dialogues",
    )

    def splits_in(self, folder: Path) -> list[str]:
        return reader.splits_in(folder)

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        return reader.read_split(folder, split)

    def protocol_of(self, split: Split) -> dict[str, str]:
        facts = "known" if "facts" in split.records[0] else "not prepared"
        return super().protocol_of(split) | {"wizard_facts": facts, "custom_turns": "skipped"}

    def converter(self, split: Split, options: Options) -> Converter:
        return converter(split, options)
