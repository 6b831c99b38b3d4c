"""Schema-Guided Dialogue (Rastogi et al., 2020) and its SGD-X rewordings (Lee et al., 2022)."""

from pathlib import Path

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Split
from anytod.corpora.download import Release
from anytod.corpora.sgd.dialogues import SgdConverter
from anytod.corpora.sgd.reader import read_split


class Sgd(FolderCorpus):
    name = "sgd"
    options = ("variant",)
    protocol = (
        ("services", "known"),
        ("template_values", "from the corpus's reply"),
    )
    release = Release(
        "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue",
        "e852981ae34990f4358979625854259302feaa78",
    )

    def splits_in(self, folder: Path) -> list[str]:
        return [name for name in self.splits if name != "test" or (folder / name).is_dir()]

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        return read_split(folder, split, variants)

    def converter(self, split: Split, options: Options) -> Converter:
        return SgdConverter(split, options.variant)

    def variants(self, split: Split) -> list[str]:
        return sorted(split.shared["variants"])
