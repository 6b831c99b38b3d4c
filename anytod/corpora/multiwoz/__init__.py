"""MultiWOZ (Budzianowski et al., 2018), in versions 2.1 and 2.2."""

from pathlib import Path

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Split
from anytod.corpora.download import Release
from anytod.corpora.multiwoz import reader
from anytod.corpora.multiwoz.dialogues import MultiWozConverter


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
