"""What a corpus offers: plain records, and the dialogues that they stand for."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from anytod.dialogue import Dialogue

Record = dict[str, Any]


@dataclass(frozen=True)
class Split:
    """One split of a corpus as checked JSON values, which TFDS can store and give back."""

    name: str
    records: list[Record]
    """One a dialogue."""
    shared: dict[str, Any]
    """What the records refer to, such as schemas."""
    extent: str
    """Says whether this is the whole official split."""

    def sample(self, limit: int | None) -> "Split":
        """At most `limit` dialogues, always the same ones, from all over the split."""
        if limit is None or limit >= len(self.records):
            return self
        order = list(range(len(self.records)))
        random.Random(0).shuffle(order)
        return replace(self, records=[self.records[index] for index in sorted(order[:limit])])


class Corpus(ABC):
    name: ClassVar[str]
    splits: ClassVar[tuple[str, ...]] = ("train", "dev", "test")

    @abstractmethod
    def converter(self, split: Split, variant: str | None = None) -> Callable[[Record], Dialogue]:
        """Turns the split's records into dialogues, with reworded schemas if `variant` is set."""

    def variants(self, split: Split) -> list[str]:
        """The rewordings of the split's schemas that were read with it."""
        return []

    def dialogues(self, split: Split, variant: str | None = None) -> list[Dialogue]:
        return list(map(self.converter(split, variant), split.records))


class FolderCorpus(Corpus):
    """A corpus that users download."""

    def splits_in(self, folder: Path) -> list[str]:
        """The splits to read when the user names none."""
        return list(self.splits)

    @abstractmethod
    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        """Reads one split from the official layout, with the named variants or else all."""
