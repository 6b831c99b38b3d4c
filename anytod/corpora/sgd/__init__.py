"""Schema-Guided Dialogue (Rastogi et al., 2020) and its SGD-X rewordings (Lee et al., 2022)."""

from collections.abc import Callable
from pathlib import Path

from anytod.corpora.corpus import FolderCorpus, Record, Split
from anytod.corpora.sgd.dialogues import Converter
from anytod.corpora.sgd.reader import read_split
from anytod.dialogue import Dialogue


class Sgd(FolderCorpus):
    name = "sgd"

    def splits_in(self, folder: Path) -> list[str]:
        return [name for name in self.splits if name != "test" or (folder / name).is_dir()]

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        return read_split(folder, split, variants)

    def converter(self, split: Split, variant: str | None = None) -> Callable[[Record], Dialogue]:
        return Converter(split, variant)

    def variants(self, split: Split) -> list[str]:
        return sorted(split.shared["variants"])
