"""Schema-Guided Dialogue (Rastogi et al., 2020) and its SGD-X rewordings (Lee et al., 2022)."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Record, Split
from anytod.corpora.download import Release
from anytod.corpora.sgd import reader
from anytod.corpora.sgd.dialogues import SgdConverter
from anytod.corpora.sgd.export import prediction_files
from anytod.dialogue import Reply


class Sgd(FolderCorpus):
    name = "sgd"
    options = ("variant",)
    protocol = (
        ("services", "known"),
        ("template_values", "from the corpus's reply"),
    )
    release: Release | None = Release(
        "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue",
        "e852981ae34990f4358979625854259302feaa78",
    )

    def splits_in(self, folder: Path) -> list[str]:
        return [name for name in self.splits if name != "test" or (folder / name).is_dir()]

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        return reader.read_release(folder, split, variants)

    def converter(self, split: Split, options: Options) -> Converter:
        return SgdConverter(split, options)

    def variants(self, split: Split) -> list[str]:
        return sorted(split.shared["variants"])

    def services_in(self, record: Record) -> Sequence[str]:
        return list(record["services"])

    def official_files(
        self, split: Split, options: Options, replies: Mapping[str, Sequence[Reply]]
    ) -> dict[str, Any]:
        return prediction_files(split, SgdConverter(split, options), replies)


class OwnSgd(Sgd):
    """A researcher's own corpus in SGD's layout."""

    release = None

    def __init__(self, name: str) -> None:
        self.name = name

    def splits_in(self, folder: Path) -> list[str]:
        return [name for name in self.splits if (folder / name).is_dir()] or ["train"]

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        return reader.read_own(folder, split, variants)
