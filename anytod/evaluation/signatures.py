"""The line that says what a score was measured on."""

from collections.abc import Mapping

from anytod import __version__
from anytod.corpora import Split


def signature(data: str, split: Split, options: Mapping[str, str]) -> str:
    parts = {"data": data, "split": split.name, "corpus": split.extent, **options}
    return "|".join(f"{name}:{value}" for name, value in (parts | {"anytod": __version__}).items())
