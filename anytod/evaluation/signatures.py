"""The line that says what a score was measured on."""

from collections.abc import Mapping, Sequence

from anytod import __version__
from anytod.corpora import Split

_MOST_LISTED = 4


def signature(data: str, split: Split, options: Mapping[str, str]) -> str:
    parts = {"data": data, "split": split.name, "corpus": split.extent, **options}
    return "|".join(f"{name}:{value}" for name, value in (parts | {"anytod": __version__}).items())


def merged(signatures: Sequence[str]) -> str:
    """One line for several scores. A part that differs lists its values, or else counts them."""
    values: dict[str, dict[str, None]] = {}
    for line in signatures:
        for name, _, value in (part.partition(":") for part in line.split("|")):
            values.setdefault(name, {})[value] = None
    parts = []
    for name, its_values in values.items():
        # The corpus's part has the caveats, so none of its values is left out.
        is_listed = len(its_values) <= _MOST_LISTED or name == "corpus"
        parts.append(
            f"{name}:{' / '.join(its_values) if is_listed else f'{len(its_values)} different'}"
        )
    return "|".join(parts)
