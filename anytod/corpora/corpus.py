"""What a corpus offers: plain records, and the dialogues that they stand for."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field

from anytod.corpora.download import Release
from anytod.dialogue import Dialogue, Reply
from anytod.dialogue.label_checks import with_unique_ids
from anytod.errors import InputError, find

Record = dict[str, Any]
Converter = Callable[[Record], Dialogue]

MAX_TURNS = 1_000
Text = Annotated[str, Field(max_length=10_000)]
"""The type of an utterance or a name in a corpus's file, with a limit on its length."""


@dataclass(frozen=True)
class Split:
    """One split of a corpus as checked JSON values, which TFDS can store and give back."""

    name: str
    records: list[Record]
    """One record for each dialogue."""
    shared: dict[str, Any] = field(default_factory=dict)
    """What the records refer to, such as schemas."""
    extent: str = "whole"
    """`whole` for the official split, or else how it differs."""

    def sample(self, limit: int | None) -> "Split":
        """Keeps at most `limit` dialogues, always the same ones, from all over the split."""
        if limit is None or limit >= len(self.records):
            return self
        order = list(range(len(self.records)))
        random.Random(0).shuffle(order)
        return replace(self, records=[self.records[index] for index in sorted(order[:limit])])


@dataclass(frozen=True)
class Subset:
    """A rule that makes new splits from the stored ones, as for a zero-shot fold."""

    keeps: Callable[[str, Record], bool] = lambda split, record: True
    is_seen: Callable[[Record], bool] = lambda record: True
    sources: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The stored splits that each split draws on. The default is the one of the same name."""
    scored_split: str = "dev"
    """The split that is scored by default. It must have whatever the subset holds out."""

    def sources_of(self, split: str) -> tuple[str, ...]:
        return self.sources.get(split, (split,))

    def split(self, name: str, read: Callable[[str], Split]) -> Split:
        parts = list(map(read, self.sources_of(name)))
        records = [record for part in parts for record in part.records if self.keeps(name, record)]
        if not records:
            raise InputError(f"this subset's {name} split has no dialogues")
        extent = "+".join(dict.fromkeys(part.extent for part in parts))
        return Split(name, records, parts[0].shared, extent)


@dataclass(frozen=True)
class Options:
    """Ways to read a corpus. Each corpus lists the ones that it supports in `Corpus.options`."""

    variant: str | None = None
    """The name of a rewording of the schemas."""
    tmpl: bool = False
    """Whether actions are described by their template utterances."""
    prog: bool = False
    """Whether to use the programs that were written for particular tasks."""
    corruption: float = 0.0
    """The chance that a dialogue gets the program of another task."""
    as_authors: bool = False
    """Whether to lay dialogues out as the AnyTOD authors' scripts do. Any corpus accepts it."""


class Corpus(ABC):
    """A source of labelled dialogues: its splits, and how their records become dialogues."""

    name: str
    splits: ClassVar[tuple[str, ...]] = ("train", "dev", "test")
    options: ClassVar[tuple[str, ...]] = ()
    subsets: ClassVar[Mapping[str, Subset]] = {}
    protocol: ClassVar[tuple[tuple[str, str], ...]] = ()
    """What the agent is told in advance, as name and value pairs for a score's signature."""

    @abstractmethod
    def converter(self, split: Split, options: Options) -> Converter:
        """A function from one of the split's records to its dialogue."""

    def variants(self, split: Split) -> list[str]:
        """The rewordings of the split's schemas that were read with it."""
        return []

    def protocol_of(self, split: Split) -> dict[str, str]:
        return dict(self.protocol)

    def services_in(self, record: Record) -> Sequence[str]:
        """The services that a dialogue is about, for a corpus whose turns have frames."""
        return ()

    def official_files(
        self, split: Split, options: Options, replies: Mapping[str, Sequence[Reply]]
    ) -> dict[str, Any]:
        """The JSON that the corpus's own scorer reads, by file name. `replies` are by dialogue."""
        return {}

    def subset(self, name: str | None) -> Subset:
        return find("subset", name, self.subsets) if name else Subset()

    def dialogues(self, split: Split, options: Options | None = None) -> list[Dialogue]:
        convert = self.converter(split, options or Options())
        return with_unique_ids(list(map(convert, split.records)))


class GeneratedCorpus(Corpus):
    """A corpus that the package makes itself, so it needs no download."""

    @abstractmethod
    def generate(self, split: str) -> Split: ...


class FolderCorpus(Corpus):
    """A corpus that is read from a folder. `read` checks its files, and `converter` uses them."""

    release: Release | None = None
    """Where `anytod data prepare` can download the corpus from, if anywhere."""

    def splits_in(self, folder: Path) -> list[str]:
        """The splits to read when the user names none."""
        return list(self.splits)

    @abstractmethod
    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        """Reads one split from the official layout, with the named variants or else all."""
